#include "core/falls/verdict.hpp"

namespace arkshift {
namespace {

constexpr double least_margin = 0.05;  // tiles, beyond the route's own spread
constexpr double least_window = 0.5;   // seconds

/// The longest run of stays that follow one another and are all `good`.
template <class IsGood>
std::span<const SiteStay> longest_run(std::span<const SiteStay> stays, IsGood is_good) {
  std::span<const SiteStay> longest;
  Frame most_frames = 0;
  for (auto first = stays.begin(), stay = first; stay != stays.end(); ++stay) {
    if (!is_good(*stay)) {
      first = stay + 1;
      continue;
    }
    if (stay != first && stay[-1].end_frame != stay->first_frame) first = stay;
    if (stay->end_frame - first->first_frame <= most_frames) continue;
    most_frames = stay->end_frame - first->first_frame;
    longest = {first, stay + 1};
  }
  return longest;
}

Needs needs_of(const Encounter& encounter, const Traffic::Lane& lane, const Skill& skill,
               const Enemy& enemy) {
  Needs needs;
  needs.add(Need::revealed, enemy.invisible && !encounter.is_blocked);
  needs.add(Need::trigger, lane.needs_trigger);
  needs.add(Need::weedy, skill.is_cannon());
  needs.add(Need::deployment, skill.activation == Activation::passive && !skill.needs_luck);
  needs.add(Need::luck, skill.needs_luck);
  return needs;
}

}  // namespace

Verdict harder_of(const Verdict& a, const Verdict& b) {
  Verdict harder = a.difficulty() < b.difficulty() ? b : a;
  if (harder.cue == Cue::any_time && a.cue != b.cue) harder.cue = Cue::blocked_or_passing;
  return harder;
}

std::optional<Verdict> SpotFalls::judge(const Encounter& encounter, const Traffic::Lane& lane,
                                        const Skill& skill, const Enemy& enemy) const {
  const double enough =
      least_margin + placements_.arena().routes->spread_of(lane.walk) - length_tolerance;
  const auto margin_at = [&](Placements::SiteId site) {
    return at(site) != nullptr ? at(site)->margin : -1;
  };
  const auto is_on_own_tile = [&](const SiteStay& stay) {
    return placements_.site(stay.site).part == Placements::Part::own_tile;
  };

  std::optional<Placements::SiteId> shown = encounter.certain_site;
  const bool is_certain = shown && margin_at(*shown) >= enough;
  bool has_miss = shown.has_value();
  for (const SiteStay& stay : is_certain ? encounter.stays.first(0) : encounter.stays) {
    if (!shown || margin_at(stay.site) > margin_at(*shown)) shown = stay.site;
    has_miss = has_miss || (margin_at(stay.site) < enough && is_on_own_tile(stay));
  }
  if (!shown || at(*shown) == nullptr) return std::nullopt;

  Verdict verdict;
  verdict.cue = is_certain                    ? (skill.trap ? Cue::trap : Cue::blocked)
                : margin_at(*shown) >= enough ? Cue::some_points
                                              : Cue::close_call;
  if (shown != encounter.certain_site && !skill.trap) {
    const std::span<const SiteStay> run = longest_run(encounter.stays, [&](const SiteStay& stay) {
      return margin_at(stay.site) >= enough && is_on_own_tile(stay);
    });
    verdict.window_seconds = 0;
    if (!run.empty()) {
      const Frame frames =
          std::min(run.back().end_frame, encounter.end_frame) - run.front().first_frame;
      verdict.window_seconds = static_cast<double>(frames) / Walker::frame_rate;
      verdict.window_start = placements_.site(run.front().site).target;
      shown = run[run.size() / 2].site;
      if (skill.is_aimed_by_player() && verdict.window_seconds >= least_window)
        verdict.cue = Cue::window;
      if (!has_miss) verdict.cue = Cue::any_time;
    }
  }
  verdict.needs = needs_of(encounter, lane, skill, enemy);
  verdict.index = at(*shown)->index;
  verdict.target = placements_.site(*shown).target;
  verdict.margin = margin_at(*shown);
  return verdict;
}

}  // namespace arkshift
