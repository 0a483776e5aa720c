// What the WebAssembly module exports to scripts/planner/core.js. Things are named by their places
// in the PlannerModel, and each reply is JSON that lasts until the next.

#include "site/browser/skill_replies.hpp"
#include "site/browser/stage_reply.hpp"
#include "site/wire.hpp"

namespace arkshift {
namespace {

struct Session {
  std::string bytes;
  PlannerModel model;
  std::optional<OpenStage> field;
  std::vector<const Modifier*> modifiers;
  Reply reply;

  Choice choice(std::size_t skill, std::size_t level) {
    return {*field, field->with(modifiers), model.skills[skill], model.skills[skill][level]};
  }

  template <class Write>
  const char* answer(Write write) {
    reply = {};
    reply.object(write);
    return reply.text().c_str();
  }
};

Session& session() {
  static Session only;
  return only;
}

}  // namespace

extern "C" {

/// Where the page puts the model's bytes, before it calls read_model().
char* model_buffer(std::size_t size) {
  session().bytes.resize(size);
  return session().bytes.data();
}

void read_model() {
  wire::Reader reader(session().bytes.data());
  wire::transfer(reader, session().model);
}

const char* open_stage(std::size_t stage, bool is_challenge) {
  Session& now = session();
  now.field.emplace(now.model, now.model.stages[stage], is_challenge);
  return now.answer([&] { describe_stage(*now.field, now.reply); });
}

void clear_modifiers() { session().modifiers.clear(); }

void add_modifier(std::size_t modifier) {
  session().modifiers.push_back(&session().model.modifiers[modifier]);
}

const char* score(std::size_t skill, std::size_t level) {
  Session& now = session();
  return now.answer([&] { score_skill(now.choice(skill, level), now.reply); });
}

const char* survey(std::size_t skill, std::size_t level) {
  Session& now = session();
  return now.answer([&] { survey_skill(now.choice(skill, level), now.reply); });
}

const char* replay(std::size_t skill, std::size_t level, std::size_t spot, std::size_t enemy) {
  Session& now = session();
  return now.answer(
      [&] { replay_fall(now.choice(skill, level), spot, now.model.enemies[enemy], now.reply); });
}

}  // extern "C"

}  // namespace arkshift
