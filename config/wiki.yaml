# yaml-language-server: $schema=arkshift.schema.json
# Templates for the wiki pages of operators, enemies and stages. See docs/publishing.md.
version: 1
language: en
gamedata: rosters

operators:
  - file: rosters/operators.csv

enemies:
  - {weights: {from: 0, to: 6}, group: weights}
  - {file: rosters/enemies.csv, group: real}

geometries:
  - {name: ahead, start_distance: 2, modifiers: [none, pus-y, hok-x]}
  # This module adds force only beyond 2.5 tiles.
  - {name: far, start_distance: 3, modifiers: hok-y}
  - name: stages
    stage: "*"
    only_pit_stages: true
    position: deployable
    facing: all
    target: route
    only_stage_enemies: true

wiki:
  # planner: https://example.org/pits/    # each stage then links to itself there
  # enemy_page: "{name} (enemy)"          # likewise operator_page and stage_page
  # These bosses are operators too, so links to them get (enemy), or (敌方).
  namesakes: [enemy_1502_crowns, enemy_1504_cqbw, enemy_1511_mdrock]

tables:
  - name: operator
    kind: operator_template
    page: Shift operator            # the template's name
    prefix: &prefix Shift tables    # of the pages that hold the data
    where: {geometry: [ahead, far], enemy_group: weights}
    links: true

  - name: enemy
    kind: enemy_template
    page: Shift enemy
    prefix: *prefix
    where: {geometry: [ahead, far], enemy_group: real}
    links: true

  - name: stage
    kind: stage_template
    page: Shift stage
    prefix: *prefix
    where: {geometry: stages}
    links: true
