# The game's levels, written by `arkshift import`. docs/gamedata.md explains the keys.
# Tiles: . ground   # solid   O pit
#        m r a  ground that takes melee, ranged or any operators
#        M R A  solid tiles that do
version: 2
stages:
  - id: main_02-08
    code: 2-8
    name_en: "No Promises"
    name_zh: "不做约定"
    servers: [en, zh]
    map: |
      O.#.####..O
      O.#mR#RRmmO
      O.#mR#RRmmO
      O.#mmmmmmmO
      O.R#RR#RmmO
      O.......mmO
      OOOOOOOOOOO
    move_multiplier: 0.5
    force_bonuses:
      - {tile: [7, 2], add: 1}
      - {tile: [9, 2], add: 1}
    weight_bonuses:
      - {add: 2, mode: challenge}
    enemies:
      - enemy_1002_nsabr
      - {id: enemy_1005_yokai, level: 1}
      - enemy_1013_airdrp
      - enemy_1016_diaman
      - enemy_1017_defdrn
      - enemy_1027_mob_2
      - enemy_1028_mocock_2
      - enemy_1033_handax
    unwalkable: "0,0 1,0 2,0 3,0 4,0 5,0 6,0 7,0 8,0 9,0 10,0 0,1 10,1 0,2 8,2 10,2 0,3 10,3 0,4 10,4 0,5 10,5 0,6 10,6"
    spawn_tiles: "1,6 3,6"
    goal_tiles: "8,6 9,6"
    waves:
      - {sends: [12 enemy_1005_yokai, 3 enemy_1017_defdrn]}
      - {route: "1,6 1,1 9,1 9,6", sends: [2 enemy_1016_diaman, 9 enemy_1027_mob_2, 1 enemy_1028_mocock_2]}
      - {route: "3,6 3,3 8,3 8,6", sends: [10 enemy_1002_nsabr, 2 enemy_1027_mob_2, 2 enemy_1028_mocock_2, 3 enemy_1033_handax]}
      - {route: "4,3 8,3 8,6", sends: [6 enemy_1013_airdrp]}
      - {route: "9,3 9,6", sends: [4 enemy_1013_airdrp]}
