#include "tables/table_pieces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "read/output_names.hpp"
#include "sweep/sweep.hpp"
#include "tables/list_order.hpp"
#include "tables/presenter.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

/// Far more than there are enemies, and far fewer than a slip such as `distance` may give.
constexpr std::size_t most_pieces = 20'000;

/// Up to so many pieces each look through all cases, which takes no memory.
constexpr std::size_t few_pieces = 16;

/// A piece for each of a field's values, in the order met.
class PieceFinder {
 public:
  using Chunk = std::vector<std::pair<Value, Run>>;

  explicit PieceFinder(const TableSpec& spec) : spec_(spec) {}

  Piece& piece_of(const Case& row) { return piece_of(spec_.split_by->get(row)); }

  /// Notes each piece's cases too, if there are many pieces.
  void sweep_cases(const CaseSpace& space, Workers& workers) {
    const Depth depth = depth_for({spec_.split_by});
    sweep(space, all_cases_of(space), depth, workers, *this);
    notes_runs_ = pieces_.size() > few_pieces;
    if (notes_runs_) sweep(space, all_cases_of(space), depth, workers, *this);
  }

  void take(Chunk& chunk, const Visit& visit) const {
    chunk.emplace_back(spec_.split_by->get(visit.row), visit.run());
  }

  void drain(Chunk& chunk) {
    for (const auto& [value, run] : chunk) {
      Piece& piece = piece_of(value);
      if (notes_runs_) piece.runs.push_back(run);
    }
    chunk.clear();
  }

  std::vector<Piece> pieces() && { return std::move(pieces_); }

 private:
  Piece& piece_of(const Value& value) {
    const auto [place, is_new] = places_.try_emplace(value, pieces_.size());
    if (is_new) pieces_.push_back({value, "–", "none", ""});
    if (pieces_.size() <= most_pieces) return pieces_[place->second];
    throw Error(spec_.place, fmt::format("{} has more than {} values, too many for `split_by`",
                                         quote(spec_.split_by->name), with_thousands(most_pieces)));
  }

  const TableSpec& spec_;
  bool notes_runs_ = false;
  std::unordered_map<Value, std::size_t, ValueHash, SameValue> places_;
  std::vector<Piece> pieces_;
};

std::vector<Piece> unnamed_pieces(const TableSpec& spec, const Selection& selection,
                                  const CaseSpace* space, Workers& workers) {
  PieceFinder finder(spec);
  std::vector<const Arena*> arenas = selection.arenas;
  if (space == nullptr) std::erase_if(arenas, [](const Arena* arena) { return !arena->has_pit(); });
  const Origin origin = spec.split_by->origin;
  if (origin == Origin::skill) {
    for (const Skill* skill : selection.skills)
      finder.piece_of({.skill = skill}).entries.skills.push_back(skill);
  } else if (origin == Origin::enemy) {
    for (const Enemy* enemy : selection.enemies) {
      const auto admits = [&](const Arena* arena) { return arena->admits(*enemy); };
      if (std::any_of(arenas.begin(), arenas.end(), admits))
        finder.piece_of({.enemy = enemy}).entries.enemies.push_back(enemy);
    }
  } else if (origin == Origin::arena) {
    for (const Arena* arena : arenas)
      finder.piece_of({.arena = arena}).entries.arenas.push_back(arena);
  } else if (space != nullptr) {
    finder.sweep_cases(*space, workers);
  } else {
    for (const Arena* arena : arenas) {
      for (const Loadout& loadout : arena->geometry->loadouts) {
        Answer answer;
        answer.placement.loadout = &loadout;
        finder.piece_of({.arena = arena, .answer = &answer});
      }
    }
  }
  return std::move(finder).pieces();
}

/// Equal for texts that some file system or a wiki would take for one name.
std::string clash_form(const std::string& text) {
  return fold(with_title_spaces(as_file_stem(as_wiki_title(text))));
}

}  // namespace

std::vector<Piece> pieces_of(const TableSpec& spec, const Selection& selection,
                             const CaseSpace* space, Workers& workers) {
  const Presenter plain(selection, {}, Audience::data);
  const Presenter worded(selection, {}, Audience::readable);
  const int decimals = std::max(spec.decimals, TableSpec().decimals);
  std::vector<Piece> pieces = unnamed_pieces(spec, selection, space, workers);
  std::map<std::string, std::size_t> uses;
  for (Piece& piece : pieces) {
    const Value& value = piece.value;
    if (const std::string text = plain.cell(value, decimals).text; !text.empty()) {
      piece.stem = text;
      piece.label = std::holds_alternative<const Name*>(value) ? piece.stem
                                                               : worded.cell(value, decimals).text;
    }
    ++uses[clash_form(piece.stem)];
  }
  std::set<std::string> taken;
  for (Piece& piece : pieces) {
    const auto* name = std::get_if<const Name*>(&piece.value);
    std::string suffix;
    if (uses[clash_form(piece.stem)] > 1 && name != nullptr && !(*name)->id.empty())
      suffix = fmt::format(" ({})", (*name)->id);
    constexpr std::size_t longest_stem = 120;  // bytes, which leaves room for the suffix
    const std::string stem(cut_to(piece.stem, longest_stem));
    for (int number = 2; !taken.insert(clash_form(stem + suffix)).second; ++number)
      suffix = fmt::format(" ({})", number);
    piece.label += suffix;
    piece.title = as_wiki_title(stem + suffix);
    piece.stem = as_file_stem(stem + suffix);
  }
  return pieces;
}

PieceSpec::PieceSpec(const TableSpec& whole, const Piece& piece, Language language)
    : is_in_piece_(*whole.split_by), spec_(whole) {
  is_in_piece_.domain = {ValueType::boolean};
  is_in_piece_.get = [&field = *whole.split_by, value = piece.value](const Case& row) -> Value {
    return SameValue()(field.get(row), value);
  };
  const Condition holds(Node::scalar("true"), {is_in_piece_.name, is_in_piece_.domain, {}});
  spec_.where.clauses.push_back({&is_in_piece_, holds, whole.place});

  const bool speaks_for_itself = std::holds_alternative<const Name*>(piece.value);
  spec_.title = {};
  spec_.title.common = say(
      language, "formats.split_title"_phrase, whole.title_in(language),
      speaks_for_itself ? piece.label
                        : fmt::format("{} {}", whole.split_by->heading.in(language), piece.label));
  spec_.name = whole.name + "/" + piece.stem;
  spec_.page = title_with(whole.page, whole.placeholder(), piece.title);
  spec_.split_by = nullptr;
  spec_.is_piece = true;
}

}  // namespace arkshift
