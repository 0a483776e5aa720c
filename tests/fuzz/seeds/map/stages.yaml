version: 1
stages:
  - id: a
    code: 1-1
    servers: [en, zh]
    map: |
      #mR.
      .aOM
      r..A
    fences: [{tile: [1, 0], side: up}, {tile: [1, 1], side: left}]
    move_multiplier: 0.5
    force_bonuses: [{tile: [1, 1], add: 1}]
    weight_bonuses: [{add: 2, mode: challenge, only: [e], except: [f]}]
    enemies:
      - e
      - {id: f, level: 1, weight: 3, flying: true, inline: true, like: e, name_zh: "虫"}
