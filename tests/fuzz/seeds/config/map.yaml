operators: [{name: A, action: push, force: 2, range: 2-2, deploy: melee}]
enemies: [{name: 'no', weight: 010}, {id: e, weight: 1}]
geometries:
  - name: m
    map: |
      #####
      #...O
      #####
    position: [1, 1]
    target: [[2, 1], [3, 1]]
    immune_from_frame: 9
    assists: [{action: pull, force: 1, position: [0, 1], facing: right, frame: 2}]
  - {name: r, map: [".O", ".."], facing: all, target: range}
tables:
  - {name: results}
  - {name: atlas, kind: pit_atlas}
