version: 3
stages:
  - id: play
    version: 2
    map: |
      .mmO
      .m..
    effects:
      - {effect: ice_lb, tiles: "2,0"}
    devices:
      - {id: trap_027_stone, kind: obstacle, tiles: "1,0", mode: normal, name_en: Rubble}
    class_bans:
      - {class: specialist, mode: challenge}
    squad:
      - {id: char_277_sqrrel, slot: 1, skill_level: M1, tile: [2, 1], facing: left}
    move_multiplier: 0.5
    enemies:
      - {id: a, move_speed: 0.75}
      - b
    waves:
      - {route: "0,0(0.2,0) spread:0.1 wait:2 patrol:1,1 patrol:2,0 3,0", sends: [1 a], needs_trigger: true}
      - {route: "0,1 3,0", sends: [2 b], random_group: 1, choice: 2}
