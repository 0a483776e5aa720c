# yaml-language-server: $schema=arkshift.schema.json
# The default tables. docs/config.md explains every key.
version: 1
language: en
gamedata: rosters
formats: [csv, markdown, wikitext, html]
see_also: {href: pits/index.html, title_en: Pit planner, title_zh: 坑杀规划器}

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
  - {name: push-modules, start_distance: 1, modifiers: [none, pus-y]}
  - {name: pull, start_distance: 2}
  - {name: pull+1, start_distance: 2, force_bonus: 1}
  - {name: pull-modules, start_distance: [2, 3], modifiers: [none, hok-y]}
  - {name: pull-damage, start_distance: [2, 3], modifiers: hok-x}
  - {name: pull-distances, start_distance: {from: 1, to: 4, step: 0.5}}
  - {name: fan, start_distance: [0.2, 1], angle: [0, 30, 45, 46, 90, 180]}

tables:
  - &by-skill
    name: push-distances
    title_en: Push distance by skill and weight
    title_zh: 各技能对不同重量等级的推动距离
    note_en: >
      Tiles moved on open ground by an enemy that stands one tile straight ahead. A directional
      push follows the operator's facing, and weakens beyond 45° off it; a facing push does not
      weaken there, and a fixed one never does. A relative push acts away from the operator, or
      from the trap or summon that it starts at, and an inward one toward it. A talent that always
      adds force, as that of Weedy's cannon does, is counted, but is not in the Force column.
    note_zh: 敌人位于正前方 1 格时，在空旷地面上被推动的格数。方向力沿干员朝向作用，偏离朝向超过 45° 时减弱；“沿朝向”不因角度减弱，“固定方向”始终不减弱。径向力背离干员（或作为起点的陷阱、召唤物），向心力则指向它。始终生效的天赋力度加成（如温蒂的水炮）已计入结果，但不含在“力度”一列中。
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
      from a Specialist Tactical Point. The Force column is the skill's own, before that bonus.
      Weightless, which takes 1 off the weight, comes to the same.
    note_zh: 获得特种战术点的力度 +1 后，正前方 1 格的敌人在空旷地面上被推动的格数。“力度”一列为加成前技能自身的力度。失重使重量等级 -1，效果相同。
    where: {operator_group: real, action: push, enemy_group: weights, geometry: push+1}

  - <<: *by-skill
    name: push-modules
    title_en: Push distance with and without the module that adds force
    title_zh: 有无力度模组时的推动距离
    note_en: >
      Only these pushers have a module that adds force. Tiles moved on open ground by an enemy
      that stands one tile straight ahead.
    note_zh: 只有以下推击干员的模组会增加力度。数字为正前方 1 格的敌人在空旷地面上被推动的格数。
    where: {own_modifiers: pus-y, enemy_group: weights, geometry: push-modules}
    rows: [operator, slot, skill, skill_level, modifiers]

  - <<: *by-skill
    name: push-damage
    title_en: Damage over the slide of a push
    title_zh: 推动过程中的位移伤害
    note_en: >
      The skill's damage a tile times the tiles moved on open ground, from one tile straight
      ahead. It leaves out the hit itself, and any walking while the effect lasts. The game samples
      the position every 5 frames, so its total can differ a little.
    note_zh: 技能的每格伤害乘以正前方 1 格的敌人在空旷地面上被推动的格数。不含命中本身的伤害，也不含效果持续期间敌人自行移动造成的伤害。游戏每 5 帧取样一次位置，实际总量可能略有出入。
    where: {operator_group: real, action: push, damage_type: {not: ""}, enemy_group: weights, geometry: push-modules}
    rows: [operator, skill, skill_level, modifiers, damage_type]
    values: damage
    decimals: 0

  - &pulls-by-skill
    <<: *by-skill
    name: pull-outcomes
    title_en: Pull outcome by skill and weight
    title_zh: 各技能对不同重量等级的拉动结果
    note_en: >
      The enemy starts two tiles straight ahead of where the pull comes from. "Arrived" means that
      it is pulled all the way; a number is the tiles that it moves without arriving. Against
      infected creatures Snowsant has +1 force at Elite 2, which is not counted here.
    note_zh: 敌人起始于拉力来源的正前方 2 格。数字表示未能拉至身前时移动的格数。雪雉精英 2 后对感染生物力度 +1，本表未计入。
    where: &pulls {operator_group: real, action: pull, enemy_group: weights, geometry: pull}
    rows: [operator, slot, skill, skill_level, force]

  - <<: *pulls-by-skill
    name: pull-outcomes-plus-one
    title_en: Pull outcome by skill and weight, with +1 force
    title_zh: 力度 +1 时各技能对不同重量等级的拉动结果
    note_en: >
      The enemy starts two tiles straight ahead of where the pull comes from, and the skill has +1
      force from a Specialist Tactical Point. The Force column is the skill's own. Weightless,
      which takes 1 off the weight, comes to the same, except under the "client" rules: there it
      can also lengthen a hook, and a tile cannot. A number is the tiles moved without arriving.
    note_zh: 敌人起始于拉力来源的正前方 2 格，技能获得特种战术点的力度 +1。“力度”一列为技能自身的力度。失重使重量等级 -1，效果相同；但在 client 规则下，失重还可能延长拉力的作用时间，地块加成则不会。数字表示未能拉至身前时移动的格数。
    where: {<<: *pulls, geometry: pull+1}

  - <<: *by-skill
    name: pull-modules
    title_en: Pull outcome with and without the module that adds force
    title_zh: 有无力度模组时的拉动结果
    note_en: >
      HOK-Y adds 1 to the force of a pull to the operator from beyond 2.5 tiles, so it does nothing
      from 2. The enemy starts straight ahead. A number is the tiles moved without arriving. Of
      Gladiia's third skill this is the closing net, as the vortex does not pull to her.
    note_zh: HOK-Y 模组在将 2.5 格以外的敌人拉向自身时力度 +1，因此在 2 格时没有效果。敌人起始于正前方。数字表示未能拉至身前时移动的格数。歌蕾蒂娅三技能指结束时的拉网，漩涡并不将敌人拉向她。
    where: {own_modifiers: hok-y, enemy_group: weights, geometry: pull-modules}
    rows: [operator, slot, skill, skill_level, start_distance, modifiers]

  - <<: *by-skill
    name: pull-damage
    title_en: Arts damage over the slide of a pull, with the HOK-X module
    title_zh: 装备 HOK-X 模组时拉动过程中的法术伤害
    note_en: >
      The module's damage a tile times the tiles moved on open ground, from straight ahead, before
      resistance. It leaves out the hit itself. The game samples the position every 5 frames, so
      its total can differ a little.
    note_zh: 模组的每格伤害乘以正前方的敌人在空旷地面上被拉动的格数，未计法术抗性，不含命中本身的伤害。游戏每 5 帧取样一次位置，实际总量可能略有出入。
    where: {own_modifiers: hok-x, enemy_group: weights, geometry: pull-damage}
    rows: [operator, slot, skill, skill_level, start_distance]
    values: damage
    decimals: 0

  - name: pull-level-needed
    title_en: Lowest skill level that pulls each weight all the way
    title_zh: 将各重量等级拉至身前所需的最低技能等级
    note_en: >
      The enemy starts two tiles straight ahead of where the pull comes from. Snowsant's +1 force
      against infected creatures is not counted.
    note_zh: 敌人起始于拉力来源的正前方 2 格。未计入雪雉对感染生物的力度 +1。
    where: {<<: *pulls, weight: {to: 3}}
    rows: [operator, slot, skill]
    columns: weight
    values: {field: skill_level, aggregate: min, where: {outcome: arrived}, empty: never}
    sort: [operator]
    ids: true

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
      The handbook's enemies whose weight is known. A static body is unbalanced but never moves; an
      immune one is not affected at all. Our list of static and immune enemies is incomplete, so one
      shown as movable may yet be either. Some stages add weight.
    note_zh: 图鉴中重量等级已知的敌人。静态刚体会失衡但不会移动；失衡免疫则完全不受影响。静态刚体与失衡免疫的名单并不完整，标为“可位移”的敌人仍可能属于其中之一。部分关卡会增加重量等级。
    where: {operator: Hook, enemy_group: real, hidden: false, geometry: pull}
    rows: enemy
    values: [weight, body, caveat]
    sort: [weight, enemy]
    ids: true
