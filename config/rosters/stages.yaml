# The game's levels, written by `arkshift import`. docs/gamedata.md explains the keys.
# Tiles: . ground   # solid   O pit
#        m r a  ground that takes melee, ranged or any operators
#        M R A  solid tiles that do
version: 1
stages:
  - id: hard_05-02
    code: H5-2
    servers: [zh]
    map: |
      #####..#####
      ##mmmmmmmm##
      #mmRRmmRRmm#
      #mRRmmmmRRm#
      #mRmmmmmmRm#
      .mmmOOOOmmm.
      .mmOORROOmm.
      #..OOOOOO..#
    move_multiplier: 0.5
    enemies:
      - enemy_1006_shield_2
      - enemy_1014_rogue_2
      - enemy_1015_litamr_2
      - enemy_1031_mrogue_2
      - enemy_1033_handax_2
      - enemy_1036_amraoe
      - enemy_1037_lunsbr
      - enemy_1038_lunmag
      - enemy_1038_lunmag_2
  - id: hard_08-02
    code: H8-2
    servers: [zh]
    map: |
      #.#.##.###.#
      #m#.RRmRRO.#
      #m#.RmmORO.#
      #mR.RmmOOO.#
      .mR.#mmmmmm#
      ##R.#mRRR###
      ....#mmmm...
      ############
    move_multiplier: 0.5
    enemies:
      - enemy_1108_uterer_2
      - enemy_1111_ucommd_2
      - enemy_1112_emppnt_2
      - enemy_1113_empace_2
      - {id: enemy_1503_talula, level: 1}
  - id: hard_09-03
    code: H9-3
    servers: [zh]
    map: |
      #####.######
      ##Rmm.m....#
      #RmmR.RmR###
      .mmm.m.mRR##
      .mmmmmmmm...
      #R.mmmmmm...
      #RROOmmmRR##
      ############
    move_multiplier: 0.5
    enemies:
      - enemy_1166_dusbr_2
      - enemy_1168_dumage_2
      - enemy_1170_dushld_2
      - enemy_1174_duholy_2
      - enemy_1175_dushdo
  - id: hard_13-01
    code: H13-1
    servers: [zh]
    map: |
      ############
      #mmmmmmmmmm.
      #m.mRm.m#m##
      .mmmRmmmRmO#
      ##RmmmmRRmO#
      .mRm.mmm.mR#
      #mmmmmmm.R##
      ############
    move_multiplier: 0.5
    enemies:
      - enemy_1220_dzoms_2
      - enemy_1221_dzomg_2
      - enemy_1360_dfello
      - enemy_1361_dthrow_2
      - enemy_1363_spnshd_2
      - enemy_1364_spnaxe_2
      - enemy_1365_spnwiz_2
      - enemy_1366_dcolle_2
      - enemy_1367_dseed
      - enemy_1369_bmbcar1
      - enemy_1370_bmbcar2
  - id: hard_17-02
    code: H17-2
    servers: [zh]
    map: |
      ###O#.#.#O..#
      #..O.....O..#
      #.RO.m#m.O..#
      #.#O.....O..#
      #..OOOOOOO..#
      #Rm#MMRMMM..#
      #Rm.mmmm....#
      ##R.mmmm....#
      #############
    move_multiplier: 0.5
    enemies:
      - {id: enemy_10201_muinf_2, name_zh: "失控的F-009"}
      - {id: enemy_10203_mumag_2, name_zh: "血色异种菌"}
      - {id: enemy_10204_mudia_2, name_zh: "血色破石草"}
      - {id: enemy_10207_mubrut_2, name_zh: "愤怒的“希希加”"}
      - {id: enemy_10208_mucow_2, name_zh: "游荡的“里霍”"}
      - {id: enemy_10211_murad, name_zh: "泄漏源"}
  - id: hard_17-03
    code: H17-3
    servers: [zh]
    map: |
      #####.#.#####
      #####.#.#####
      ...OmmRmmO...
      #.OmmRRRmmO.#
      #ORmRRmRRmRO#
      #.OmmRRRmmO.#
      ...OmmRmmO...
      ###MOm.mOM###
      #############
    move_multiplier: 0.5
    enemies:
      - {id: enemy_10201_muinf_2, name_zh: "失控的F-009"}
      - {id: enemy_10202_mubow_2, name_zh: "失控的R-044"}
      - {id: enemy_10204_mudia_2, name_zh: "血色破石草"}
      - {id: enemy_10206_muveg_2, name_zh: "血色三生花"}
      - {id: enemy_10207_mubrut_2, name_zh: "愤怒的“希希加”"}
      - {id: enemy_10211_murad, name_zh: "泄漏源"}
  - id: hard_17-04
    code: H17-4
    servers: [zh]
    map: |
      #..#.##.#####
      #..#.RR.#...#
      #..m.m..#mR.#
      #mmM.mm.R.R.#
      #.mmRRRRRmR.#
      #R.m.mm.mmR.O
      .mRR#RRmRRRm#
      #mm...R.m.m.#
      #####.##OOO##
    move_multiplier: 0.5
    enemies:
      - {id: enemy_10201_muinf_2, name_zh: "失控的F-009"}
      - {id: enemy_10203_mumag_2, name_zh: "血色异种菌"}
      - {id: enemy_10204_mudia_2, name_zh: "血色破石草"}
      - {id: enemy_10206_muveg_2, name_zh: "血色三生花"}
      - {id: enemy_10207_mubrut_2, name_zh: "愤怒的“希希加”"}
      - {id: enemy_10211_murad, name_zh: "泄漏源"}
      - {id: enemy_1590_muama, name_zh: AMa-10}
      - {id: enemy_1591_mutwin, name_zh: "AMa-10异构体"}
      - {id: enemy_1591_mutwin_2, name_zh: "AMa-10异构体"}
  - id: main_02-07
    code: 2-7
    servers: [en, zh]
    map: |
      OOOOO###.##
      OOOOOmmmm##
      OOOOOmmmmR#
      #.mmmm#mR##
      #RmR#mRmRR#
      ##mRRmmmm.#
      #.mmmm#mRR#
      ###########
    move_multiplier: 0.5
    enemies:
      - enemy_1003_ncbow
      - enemy_1005_yokai
      - enemy_1011_wizard
      - enemy_1013_airdrp
      - enemy_1014_rogue
      - enemy_1017_defdrn
      - enemy_1027_mob
      - enemy_1030_wteeth
  - id: main_02-08
    code: 2-8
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
  - id: main_02-09
    code: 2-9
    servers: [en, zh]
    map: |
      OOOOOOOOOOO
      Ommmm.mmmmO
      Omm#R.R#mmO
      Om#R#.#R#mO
      Omm#R.R#mmO
      Ommmm.mmmmO
      OOOOOOOOOOO
    move_multiplier: 0.5
    enemies:
      - enemy_1005_yokai
      - enemy_1005_yokai_2
      - enemy_1013_airdrp
      - enemy_1013_airdrp_2
      - enemy_1017_defdrn
  - id: main_03-03
    code: 3-3
    servers: [en, zh]
    map: |
      #########.#
      .mm#RmOmmm#
      .mm##mmmRm#
      #RmmmmOmRO#
      #RmOOmOmRO#
      #RmOOmOmRm#
      .mmmmmOmmm.
      ###########
    move_multiplier: 0.5
    weight_bonuses:
      - {add: 1, mode: challenge}
    enemies:
      - enemy_1002_nsabr
      - enemy_1005_yokai
      - enemy_1009_lurker
      - enemy_1019_jshoot
      - enemy_1020_obsv
      - enemy_1027_mob
      - enemy_1030_wteeth
      - enemy_1033_handax
      - enemy_1033_handax_2
      - {id: enemy_1502_crowns, level: 1}
  - id: main_06-06
    code: 6-7
    servers: [zh]
    map: |
      #.###.##.###
      #m#RRmRRmR##
      #mmmmmmmmm##
      #Om#OOmO#m##
      #mmmmmmmmm##
      #mRRRmRRmR##
      #..........#
      ############
    move_multiplier: 0.5
    enemies:
      - enemy_1043_zomsbr
      - enemy_1044_zomstr
      - enemy_1062_rager
      - enemy_1063_rageth
      - enemy_1508_faust
  - id: main_09-02
    code: 9-3
    servers: [zh]
    map: |
      ##########
      ...mm#..m#
      ####mRR#m#
      #........#
      #.R#mOOR.#
      #.Rmmmm..#
      ..R#..#RR#
      ##########
    move_multiplier: 0.5
    enemies:
      - enemy_1165_duhond
      - enemy_1166_dusbr
      - enemy_1167_dubow
      - enemy_1170_dushld
  - id: main_09-09
    code: 9-11
    servers: [zh]
    map: |
      ############
      .....##OOOO.
      #RR#mmRm.###
      .mmmmmRm#...
      .mmmmmRmR...
      ####mmRm.RR#
      ..m.m##mmmm.
      ############
    move_multiplier: 0.5
    enemies:
      - enemy_1166_dusbr
      - enemy_1168_dumage
      - enemy_1169_duphlx
      - enemy_1171_durokt
  - id: main_11-06
    code: 11-7
    servers: [zh]
    map: |
      #OOO.###.###
      #Rmm.m...#m#
      ##RRRm#..#..
      ..mmmmROm#.#
      ####RmRRm###
      .mm..m..mmR#
      ############
    move_multiplier: 0.5
    enemies:
      - enemy_1266_nhapos
      - enemy_1267_nhpbr
      - enemy_1269_nhfly
      - enemy_1270_nhstlk
      - enemy_1275_dwlock
  - id: main_13-10
    code: 13-12
    servers: [zh]
    map: |
      ##.#.###.#
      ##...RRM.#
      #RRMmOO...
      #R#.mmm...
      .mmmRR#..#
      #RR.mmmm..
      ##########
    move_multiplier: 0.5
    enemies:
      - enemy_1220_dzoms
      - enemy_1360_dfello
      - enemy_1361_dthrow
      - enemy_1363_spnshd
      - enemy_1367_dseed
  - id: main_13-16
    code: 13-18
    servers: [zh]
    map: |
      ###.########
      #.mmmmmmmm.#
      ##M##RR.RO##
      ....###MmO.#
      ....mmmmmmm.
      ....RRR#R.R#
      #..m....mmM#
      ############
    move_multiplier: 0.5
    enemies:
      - enemy_1360_dfello
      - enemy_1363_spnshd
      - enemy_1365_spnwiz
      - enemy_1366_dcolle
      - enemy_1367_dseed
      - enemy_1368_spilot
      - enemy_1369_bmbcar1
      - enemy_1370_bmbcar2
  - id: main_14-08
    code: 14-9
    servers: [zh]
    map: |
      #.#########
      #.#mmmR####
      #.#mRmR.mm#
      #m#mRmRRRm#
      #m#.Rmm.mm#
      #m#.ROORRm#
      #.#....mmm#
      ###########
    move_multiplier: 0.5
    enemies:
      - enemy_1420_lrmm
      - enemy_1421_lrchld
      - enemy_1422_lrsldr
      - enemy_1425_lrcmra
      - enemy_1426_lrthef
      - enemy_1427_lrnazg
  - id: main_14-15
    code: 14-17
    servers: [zh]
    map: |
      #.##.##.##.#
      #.##m##.mm.#
      #.M..#RmORm#
      #.##.##mRRm#
      #.#..##mRRm#
      #.##.#Rm..m.
      ..#...#mmmm.
      ############
    move_multiplier: 0.5
    enemies:
      - enemy_1423_lrfkkt
      - enemy_1428_lrsoul
      - enemy_1429_lrwzrd
      - enemy_1430_lrrook
  - id: main_15-07
    code: 15-8
    servers: [zh]
    map: |
      ######.######
      ....mO.#RRR##
      ####mRmm..m##
      #R#Rm##R##m##
      ##Rm...m.#m##
      .mmmRR##.#.##
      #############
    move_multiplier: 0.5
    enemies:
      - {id: enemy_10072_mpprhd, name_zh: "侵入式调用"}
      - {id: enemy_10073_mpcar, name_zh: "迷茫的修理小助手"}
      - {id: enemy_10074_mpcata, name_zh: "冰镇饮料机"}
      - {id: enemy_10074_mpcata_2, name_zh: "加热饮料机"}
      - {id: enemy_10077_mpbarr, name_zh: "内测版自助出餐终端"}
      - {id: enemy_10079_mpmage, name_zh: "稳定态萨卡兹术师结晶"}
      - {id: enemy_10082_mpweak, name_zh: "弱化节点"}
  - id: main_15-10
    code: 15-11
    servers: [zh]
    map: |
      ##.#####.##
      ##.M#Omm.M#
      #Rm.###RmR#
      #R..###R.R#
      #Rm.###RmR#
      ##m..#.mmM#
      ##M#####M##
      ###########
    move_multiplier: 0.5
    enemies:
      - {id: enemy_10072_mpprhd, name_zh: "侵入式调用"}
      - {id: enemy_10073_mpcar_2, name_zh: "失控的修理小助手"}
      - {id: enemy_10074_mpcata_2, name_zh: "加热饮料机"}
      - {id: enemy_10077_mpbarr_2, name_zh: "自助出餐终端原型机"}
      - {id: enemy_10081_mpplai, name_zh: "转译基底·α"}
      - {id: enemy_10082_mpweak, name_zh: "弱化节点"}
  - id: main_17-01
    code: 17-2
    servers: [zh]
    map: |
      #########
      ......R##
      ####R....
      #mmmmmmR#
      #mRRROmR#
      .mmmmmm##
      #########
    move_multiplier: 0.5
    enemies:
      - {id: enemy_10201_muinf, name_zh: "实验样本F-009"}
      - {id: enemy_10202_mubow, name_zh: "实验样本R-044"}
  - id: main_17-03
    code: 17-4
    servers: [zh]
    map: |
      ##########
      ##mmm#.mm#
      #.m#mORRm#
      #.##mORRm#
      #..#mOmmm#
      ##..mmmRR#
      ##########
    move_multiplier: 0.5
    enemies:
      - {id: enemy_10201_muinf, name_zh: "实验样本F-009"}
      - {id: enemy_10203_mumag, name_zh: "异种菌"}
      - {id: enemy_10204_mudia, name_zh: "破石草"}
      - {id: enemy_10211_murad, name_zh: "泄漏源"}
  - id: main_17-12
    code: 17-13
    servers: [zh]
    map: |
      #####.######
      ....O.#RRR..
      ....Omm.Rmm.
      ....Om.m.mm.
      ....O.m..mm.
      ....Om.RRmm.
      ....O.m#RR..
      ############
    move_multiplier: 0.5
    enemies:
      - {id: enemy_10201_muinf_2, name_zh: "失控的F-009"}
      - {id: enemy_10204_mudia_2, name_zh: "血色破石草"}
      - {id: enemy_10207_mubrut_2, name_zh: "愤怒的“希希加”"}
      - {id: enemy_10211_murad, name_zh: "泄漏源"}
  - id: sub_02-08
    code: S2-8
    servers: [en, zh]
    map: |
      OOOOO####
      OOOOO...#
      #.....Rm#
      #mRRmmmm#
      #mRRmOOOO
      #.mmmOOOO
      #####OOOO
    move_multiplier: 0.5
    force_bonuses:
      - {tile: [1, 3], add: 1}
    enemies:
      - enemy_1000_gopro_2
      - enemy_1005_yokai
      - enemy_1014_rogue_2
      - enemy_1016_diaman
      - enemy_1027_mob_2
      - enemy_1028_mocock_2
      - enemy_1029_shdsbr
  - id: sub_02-09
    code: S2-9
    servers: [en, zh]
    map: |
      OOOOO####
      OOOOOmm.#
      #mmmmmRm#
      #mRRmmmm#
      #mRRmOOOO
      #.mmmOOOO
      #####OOOO
    move_multiplier: 0.5
    force_bonuses:
      - {tile: [1, 3], add: 1}
    enemies:
      - enemy_1000_gopro_2
      - enemy_1005_yokai
      - enemy_1011_wizard_2
      - enemy_1014_rogue_2
      - enemy_1016_diaman
      - enemy_1018_aoemag
      - enemy_1027_mob_2
  - id: sub_02-12
    code: S2-12
    servers: [en, zh]
    map: |
      OOOOO####
      OOOOOmmm.
      #mmm..Rm#
      #mRR..mm#
      #mRRmOOOO
      .mmm.OOOO
      #####OOOO
    move_multiplier: 0.5
    enemies:
      - enemy_1002_nsabr
      - enemy_1005_yokai
      - enemy_1005_yokai_2
      - enemy_1011_wizard
      - enemy_1014_rogue_2
      - enemy_1015_litamr
      - enemy_1018_aoemag
  - id: sub_04-3-3
    code: S4-9
    servers: [en, zh]
    map: |
      #####.##.##
      #RO.m.##.##
      ##Om####m##
      ###.RR.m.##
      ##Rm##m#R##
      ###.RR.#R##
      .m.mRRm.m..
      ###########
    move_multiplier: 0.5
    enemies:
      - {id: enemy_1005_yokai_2, level: 1}
      - enemy_1010_demon
      - enemy_1015_litamr_2
      - enemy_1016_diaman
      - enemy_1022_dmage
      - enemy_1031_mrogue
  - id: tough_11-06
    code: 11-7
    servers: [zh]
    map: |
      #OOO.###.###
      #Rmm.m...#m#
      ##RRRm#..#..
      ..mmmmROm#.#
      ####RmRRm###
      .mm..m..mmR#
      ############
    move_multiplier: 0.5
    enemies:
      - enemy_1266_nhapos
      - enemy_1267_nhpbr
      - enemy_1269_nhfly
      - enemy_1270_nhstlk
      - enemy_1275_dwlock
  - id: tough_13-10
    code: 13-12
    servers: [zh]
    map: |
      ##.#.###.#
      ##...RRM.#
      #RRMmOO...
      #R#.mmm...
      .mmmRR#..#
      #RR.mmmm..
      ##########
    move_multiplier: 0.5
    enemies:
      - enemy_1220_dzoms_2
      - enemy_1360_dfello
      - enemy_1361_dthrow_2
      - enemy_1363_spnshd_2
      - enemy_1367_dseed
  - id: tough_13-16
    code: 13-18
    servers: [zh]
    map: |
      #########.##
      .mmmmmmmmm.#
      #RmR.R#.#O##
      ....###MmO.#
      ....mmmmmmm.
      ....RRR#R.R#
      #..m....mmM#
      ############
    move_multiplier: 0.5
    enemies:
      - enemy_1360_dfello
      - enemy_1363_spnshd_2
      - enemy_1365_spnwiz_2
      - enemy_1366_dcolle_2
      - enemy_1367_dseed
      - enemy_1368_spilot
      - enemy_1369_bmbcar1
      - enemy_1370_bmbcar2
  - id: tough_14-08
    code: 14-9
    servers: [zh]
    map: |
      #.#########
      #.#mmmR####
      #.#mRmR.mm#
      #m#mRmRRRm#
      #m#.Rmm.mm#
      #m#.ROORRm#
      #.#....mmm#
      ###########
    move_multiplier: 0.5
    enemies:
      - {id: enemy_1420_lrmm, level: 1}
      - enemy_1421_lrchld
      - enemy_1422_lrsldr
      - enemy_1425_lrcmra
      - enemy_1426_lrthef
      - enemy_1427_lrnazg
  - id: tough_14-15
    code: 14-17
    servers: [zh]
    map: |
      #.##.##.##.#
      #.##m##.mm.#
      #.M..#RmORm#
      #.##.##mRRm#
      #.#..##mRRm#
      #.##.#Rm..m.
      ..#...#mmmm.
      ############
    move_multiplier: 0.5
    enemies:
      - enemy_1423_lrfkkt_2
      - enemy_1428_lrsoul
      - enemy_1429_lrwzrd_2
      - enemy_1430_lrrook_2
  - id: weekly_armor_4
    code: SK-4
    servers: [zh]
    map: |
      ##########
      .mRmmmRmm.
      #mmmRmmmm#
      #RROOOOmm#
      #RROOOOmm.
      .mmmmmmmR#
      ##########
    move_multiplier: 0.5
    enemies:
      - enemy_1006_shield
      - enemy_1015_litamr_2
      - enemy_1018_aoemag
      - enemy_1032_katar
      - enemy_1036_amraoe
  - id: weekly_armor_5
    code: SK-5
    servers: [zh]
    map: |
      ####.#.OOO#
      #mmmm#mmmm#
      #m#R#R#ROm#
      #m..mm...m#
      #RRRmmRR#R#
      #m..mm..m..
      ..R#RRROO##
      ###########
    move_multiplier: 0.5
    enemies:
      - enemy_1006_shield_2
      - enemy_1015_litamr_2
      - {id: enemy_1016_diaman, level: 1}
      - enemy_1031_mrogue_2
      - enemy_1032_katar_2
      - enemy_1035_haxe
  - id: weekly_fly_1
    code: CA-1
    servers: [zh]
    map: |
      ############
      ##########O#
      ##........O#
      ##.R.R.R.RO#
      ##.R.R.R.RO#
      ##.R.R.R.RO#
      #.........O#
      #OOOOOOOOOO#
      ############
    move_multiplier: 0.5
    enemies:
      - enemy_1005_yokai
      - enemy_1005_yokai_2
  - id: weekly_fly_2
    code: CA-2
    servers: [zh]
    map: |
      ############
      ##########O#
      ##........O#
      ##.R.R.R.#O#
      ##.#.R.R.RO#
      ##.R.R.#.RO#
      #.........O#
      #OOOOOOOOOO#
      ############
    move_multiplier: 0.5
    enemies:
      - enemy_1005_yokai
      - enemy_1005_yokai_2
  - id: weekly_fly_3
    code: CA-3
    servers: [zh]
    map: |
      ############
      ##########O#
      #.........O#
      ##.R.#.R.RO#
      ##.#.R.R.RO#
      ##.R.#.R.RO#
      #.........O#
      #OOOOOOOOOO#
      ############
    move_multiplier: 0.5
    enemies:
      - {id: enemy_1005_yokai, level: 1}
      - enemy_1005_yokai_2
      - enemy_1017_defdrn
      - enemy_1027_mob
  - id: weekly_fly_4
    code: CA-4
    servers: [zh]
    map: |
      ############
      ##########O#
      #.........O#
      ##.R.R.R.#O#
      ##.#.R.R.RO#
      ##.R.R.#.RO#
      #.........O#
      #OOOOOOOOOO#
      ############
    move_multiplier: 0.5
    enemies:
      - {id: enemy_1005_yokai, level: 1}
      - {id: enemy_1005_yokai_2, level: 1}
      - enemy_1005_yokai_3
      - enemy_1013_airdrp_2
      - enemy_1018_aoemag
  - id: weekly_fly_5
    code: CA-5
    servers: [zh]
    map: |
      ############
      ##########O#
      #.........O#
      ##.R.R.R.RO#
      ##.R.R.R.RO#
      ##.R.R.R.RO#
      #.........O#
      #OOOOOOOOOO#
      ############
    move_multiplier: 0.5
    enemies:
      - {id: enemy_1005_yokai, level: 1}
      - {id: enemy_1005_yokai_2, level: 1}
      - enemy_1005_yokai_3
      - enemy_1013_airdrp_2
      - {id: enemy_1017_defdrn, level: 1}
      - enemy_1018_aoemag_2
