#pragma once

#include "core/cases/answer.hpp"
#include "core/cases/question.hpp"
#include "core/physics/simulation.hpp"

namespace arkshift {

/// Answers questions. Tables, the atlas, the guide and `explain` all ask here. One referee serves
/// one thread.
class Referee {
 public:
  explicit Referee(Frame frame_limit = Simulator::default_frame_limit) : simulator_(frame_limit) {}

  /// The whole answer, unless `answer.result.ran_out_of_frames`.
  void ask(const Question& question, Answer& answer, Trace* trace = nullptr);

  /// Only what is known before a frame is stepped.
  void foresee(const Question& question, Answer& answer);

  /// That and the notes, for a case that is known to fall without touching a wall or a special
  /// tile.
  void foresee_plain_fall(const Question& question, Answer& answer);

  /// The scene of the last question.
  const Scene& scene() const { return scene_; }

 private:
  void set_up(const Question& question, Answer& answer);

  Simulator simulator_;
  std::vector<Hit> hits_;
  Scene scene_;
};

}  // namespace arkshift
