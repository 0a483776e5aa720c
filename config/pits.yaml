# yaml-language-server: $schema=arkshift.schema.json
# The pit atlas: from which tiles each skill can drop an enemy, in every stage that has a pit.
version: 1
language: en
title_en: Arknights pit atlas
title_zh: 明日方舟坑杀图集
gamedata: rosters

operators:
  - file: rosters/operators.csv

enemies:
  - file: rosters/enemies.csv

geometries:
  - name: stages
    stage: "*"
    position: deployable
    facing: all
    target: range
    only_stage_enemies: true
    challenge: false
    force_bonus: 0    # 1 for a module

tables:
  - name: pit-atlas
    kind: pit_atlas
    title_en: Where each skill can drop an enemy into a pit
    title_zh: 各技能可将敌人推入或拉入坑中的位置
    formats: [csv, markdown, wikitext, html]
