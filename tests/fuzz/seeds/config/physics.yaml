physics: {rules: client, frame_rate: 60, gravity: 10, friction_coefficient: 0.4, stop_speed: 0.2, protect_seconds: 0.2,
          move_multiplier: 1, too_close: 0.3, wall_friction: 0, push_forces: [0, 1, 2, 3, 4, 5, 6]}
operators:
  - name: >
      long name
    action: pull  # a comment
    force: greatly
    pull_seconds: 1.3
    pull_offset: 0
    stop_radius: 0.2
enemies: {weights: [1, 2]}
geometries: {start_distance: 2, weight_bonus: -1}
