# yaml-language-server: $schema=arkshift.schema.json
# The default tables. docs/config.md explains every key.
version: 1
language: en
gamedata: rosters
formats: [csv, markdown, wikitext, html]

operators:
  - {file: rosters/operators.csv, group: real}
  # Against weights 0 to 6, a force of 3 meets every effective level.
  - {name: Projectile push, action: push, force: 3, timing: projectile, group: model}
  - {name: Effect push, action: push, force: 3, timing: effect, group: model}
  - {name: Hook, action: pull, force: 3, group: model}

enemies:
  - {weights: {from: 0, to: 6}, group: weights}
  - {file: rosters/enemies.csv, group: real}

geometries:
  - {name: push, start_distance: 1}
  - {name: push+1, start_distance: 1, force_bonus: 1}
  - {name: pull, start_distance: 2}
  - {name: pull-distances, start_distance: {from: 1, to: 4, step: 0.5}}
  - {name: fan, start_distance: [0.2, 1], angle: [0, 30, 45, 46, 90, 180]}

tables:
  - name: push-by-level
    title_en: Push distance and duration by effective level
    title_zh: 各受力等级的推动距离与失衡时间
    note_en: >
      The effective level is force minus weight, from -3 to 3. Distances are in tiles, on open
      ground. A projectile skips one frame of friction, so it goes further than an effect. The
      closed form, v²/2a, is the limit for a very high frame rate.
    note_zh: 受力等级为力度减去重量等级，范围为 -3 至 3。距离以格为单位，按空旷地面计算。弹道类比特效类少受一帧摩擦，因而推得更远。公式距离 v²/2a 是帧率极高时的极限。
    where: {operator_group: model, action: push, enemy_group: weights, geometry: push}
    rows: effective_level
    decimals: 5
    values:
      - field: distance
        name: projectile_distance
        title_en: "Projectile: distance"
        title_zh: 弹道类：距离
        where: &projectile {timing: projectile}
      - field: distance
        name: effect_distance
        title_en: "Effect: distance"
        title_zh: 特效类：距离
        where: &effect {timing: effect}
      - {field: formula_distance}
      - field: frames
        name: projectile_frames
        title_en: "Projectile: frames"
        title_zh: 弹道类：帧数
        where: *projectile
      - field: frames
        name: effect_frames
        title_en: "Effect: frames"
        title_zh: 特效类：帧数
        where: *effect
      - field: seconds
        name: projectile_seconds
        title_en: "Projectile: seconds"
        title_zh: 弹道类：秒数
        where: *projectile
        decimals: 2
      - field: seconds
        name: effect_seconds
        title_en: "Effect: seconds"
        title_zh: 特效类：秒数
        where: *effect
        decimals: 2

  - name: pull-by-level
    title_en: Pull outcome by effective level and starting distance
    title_zh: 各受力等级与起始距离的拉动结果
    note_en: >
      The enemy starts straight ahead, that many tiles from the operator. "Arrived" means that it
      is pulled all the way; a number is the tiles that it moves without arriving.
    note_zh: 敌人起始于干员正前方，起始距离以格为单位。数字表示未能拉至身前时移动的格数。
    where: {operator_group: model, action: pull, enemy_group: weights, geometry: pull-distances}
    rows: effective_level
    columns: start_distance
    values: summary
    decimals: 4

  - &by-skill
    name: push-distances
    title_en: Push distance by skill and weight
    title_zh: 各技能对不同重量等级的推动距离
    note_en: >
      Tiles moved on open ground by an enemy that stands one tile straight ahead. A directional
      push follows the operator's facing, and weakens beyond 45° off it; a facing push does not
      weaken there, and a fixed one never does. A relative push acts away from the operator, or
      from the trap or summon that it starts at, and an inward one toward it.
    note_zh: 敌人位于正前方 1 格时，在空旷地面上被推动的格数。方向力沿干员朝向作用，偏离朝向超过 45° 时减弱；“沿朝向”不因角度减弱，“固定方向”始终不减弱。径向力背离干员（或作为起点的陷阱、召唤物），向心力则指向它。
    where: {operator_group: real, action: push, enemy_group: weights, geometry: push}
    rows: [operator, slot, skill, skill_level, force, direction]
    columns: weight
    values: summary
    sort: [operator]
    merge_levels: true
    ids: true

  - <<: *by-skill
    name: push-distances-plus-one
    title_en: Push distance by skill and weight, with +1 force
    title_zh: 力度 +1 时各技能对不同重量等级的推动距离
    note_en: >
      Tiles moved on open ground by an enemy that stands one tile straight ahead, with +1 force
      from a Specialist Tactical Point or a module. The Force column is the skill's own, before
      that bonus. Weightless, which takes 1 off the weight, comes to the same.
    note_zh: 获得特种战术点或模组的力度 +1 后，正前方 1 格的敌人在空旷地面上被推动的格数。“力度”一列为加成前技能自身的力度。失重使重量等级 -1，效果相同。
    where: {operator_group: real, action: push, enemy_group: weights, geometry: push+1}

  - <<: *by-skill
    name: pull-outcomes
    title_en: Pull outcome by skill and weight
    title_zh: 各技能对不同重量等级的拉动结果
    note_en: >
      The enemy starts two tiles straight ahead. "Arrived" means that it is pulled all the way; a
      number is the tiles that it moves without arriving. Against infected creatures Snowsant has
      +1 force at Elite 2, which is not counted here.
    note_zh: 敌人起始于正前方 2 格。数字表示未能拉至身前时移动的格数。雪雉精英 2 后对感染生物力度 +1，本表未计入。
    where: &pulls {operator_group: real, action: pull, enemy_group: weights, geometry: pull}
    rows: [operator, slot, skill, skill_level, force]

  - name: pull-level-needed
    title_en: Lowest skill level that pulls each weight all the way
    title_zh: 将各重量等级拉至身前所需的最低技能等级
    note_en: >
      The enemy starts two tiles straight ahead. ≤ marks the lowest level for which we have data,
      so a lower one may work too. Snowsant's +1 force against infected creatures is not counted.
    note_zh: 敌人起始于正前方 2 格。≤ 表示该等级是已有数据中的最低等级，更低的等级也可能可行。未计入雪雉对感染生物的力度 +1。
    where: {<<: *pulls, weight: {to: 3}}
    rows: [operator, slot, skill]
    columns: weight
    values: {field: skill_level, aggregate: min, where: {outcome: arrived}, empty: never}
    sort: [operator]
    ids: true

  - name: push-by-angle
    title_en: Directional pushes by distance and angle
    title_zh: 方向力在不同距离与角度下的效果
    note_en: >
      A directional push whose force equals the enemy's weight. If the enemy is nearer than 0.25
      tile or more than 45° off the facing, the push turns relative and loses two levels.
    note_zh: 力度等于敌人重量等级的方向力。敌人距离小于 0.25 格或偏离朝向超过 45° 时，推力转为径向力，受力等级降低 2 级。
    where: {operator_group: model, action: push, enemy_group: weights, weight: 3, geometry: fan}
    rows: [start_distance, angle]
    values:
      - applied_direction
      - effective_level
      - field: distance
        name: projectile_distance
        title_en: "Projectile: distance"
        title_zh: 弹道类：距离
        where: *projectile
      - field: distance
        name: effect_distance
        title_en: "Effect: distance"
        title_zh: 特效类：距离
        where: *effect

  - name: enemies-by-weight
    title_en: Enemies by weight
    title_zh: 敌人重量等级一览
    note_en: >
      Every enemy in the handbook. A static body is unbalanced but never moves; an immune one is
      not affected at all. Our list of static and immune enemies is incomplete, so one shown as
      movable may yet be either. Some stages add weight.
    note_zh: 图鉴中的全部敌人。静态刚体会失衡但不会移动；失衡免疫则完全不受影响。静态刚体与失衡免疫的名单并不完整，标为“可位移”的敌人仍可能属于其中之一。部分关卡会增加重量等级。
    where: {operator: Hook, enemy_group: real, hidden: false, geometry: pull}
    rows: enemy
    values: [weight, body, caveat]
    sort: [weight, enemy]
    ids: true
