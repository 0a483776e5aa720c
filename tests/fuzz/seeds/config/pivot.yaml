version: 1
language: zh
title: T
operators:
  - &a {id: a, name: A, skill: S, skill_level: 7, action: pull, force: 1, assumed: [pull_seconds], on_arrival: release, ease: quad}
  - {<<: *a, skill_level: M1, force: 中力, bonus_tag: x}
  - {name_en: "B|", part: p, slot: 2, action: push, force: 2, direction: inward, timing: effect}
enemies:
  - {weights: {from: 0, to: 2}, group: w}
  - {name: E, weight: 1, body: static, tags: [x], caveat: hovering, flying: yes, rank: boss}
geometries:
  - {name: g, start_distance: {from: 1, to: 2, step: 0.5}, angle: [0, 45], facing: [up, left], force_bonus: [0, 1]}
tables:
  - name: p
    where: {weight: {from: 0}, outcome: {not: immune}, geometry: g}
    rows: [operator, skill, skill_level]
    columns: [weight]
    values:
      - {field: skill_level, aggregate: min, where: {outcome: arrived}, empty: never}
      - {field: summary, aggregate: list, decimals: 1}
      - {field: tags, aggregate: count, name: n, title: N}
    merge_levels: true
    sort: [force, enemy]
    ids: true
    links: true
  - {name: l, fields: [enemy, angle, assumed, seconds], sort: distance, bom: true, note: n}
