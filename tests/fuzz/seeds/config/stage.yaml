server: zh
operators: [{name: A, action: push, force: 1, range: 1-1}]
enemies: [{id: enemy_1016_diaman, weight: 1}]
geometries: [{stage: 2-8, position: deployable, facing: all, target: range, challenge: true, only_stage_enemies: true}]
