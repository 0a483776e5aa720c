#include "tables/table.hpp"

#include <fmt/format.h>

#include "tables/captions.hpp"
#include "text/spelling.hpp"
#include "text/text.hpp"

namespace arkshift {
namespace {

[[noreturn]] void fail_as_empty(const Table& table) {
  const TableSpec& spec = table.spec();
  std::string problem = spec.where.clauses.empty()
                            ? message("mistakes.empty_table"_phrase, quote(spec.name))
                            : message("mistakes.no_result_matches"_phrase);
  for (const std::string& remark : table.remarks()) problem += ". " + remark;
  throw Error(spec.where.place, problem + spec.where.nearest_misses());
}

}  // namespace

Table::Table(const Plan& plan, const TableSpec& spec, std::shared_ptr<CaseBudget> budget)
    : spec_(spec),
      budget_(std::move(budget)),
      selection_(std::make_unique<Selection>(plan, spec.where)) {
  if (spec.kind->check != nullptr) spec.kind->check(spec, *selection_);
  if (spec.is_about_falls()) {
    cases_ = selection_->arenas.size() * progress_of_a_stage;
    return;
  }
  for (const ValueSpec& value : spec.values) Selection(plan, value.where);  // throws if it is empty
  space_ = std::make_unique<CaseSpace>(*selection_, *budget_);
  cases_ = space_->size();
  if (cases_ == 0) fail_as_empty(*this);
}

Table::Table(const Table& whole, const TableSpec& spec, const Piece& piece)
    : spec_(spec),
      budget_(whole.budget_),
      selection_(std::make_unique<Selection>(*whole.selection_, spec.where, piece.entries)) {
  if (whole.space_) {
    space_ = std::make_unique<CaseSpace>(*whole.space_, *selection_, piece.runs);
  } else if (whole.spec_.split_by->origin == Origin::enemy) {
    std::erase_if(selection_->arenas, [&](const Arena* arena) {
      return std::none_of(selection_->enemies.begin(), selection_->enemies.end(),
                          [&](const Enemy* enemy) { return arena->admits(*enemy); });
    });
  }
}

std::size_t Table::make_pieces(Workers& workers,
                               const std::function<std::size_t(const Table&)>& take) const {
  std::size_t rows = 0;
  for (const Piece& piece : pieces_of(spec_, *selection_, space_.get(), workers)) {
    const PieceSpec own(spec_, piece, selection_->plan->language);
    rows += take(Table(*this, own.spec(), piece));
  }
  if (rows == 0 && space_) fail_as_empty(*this);
  return rows;
}

std::vector<std::string> Table::remarks() const { return head_for(spec_, *selection_).remarks; }

std::size_t Table::make(const TableWriters& writers, Workers& workers) const {
  const std::size_t rows =
      spec_.is_about_falls()
          ? spec_.kind->write_falls(spec_, *selection_, *budget_, writers, workers)
          : spec_.kind->write_cases(spec_, *space_, writers, workers);
  if (rows == 0 && !spec_.is_about_falls()) {
    if (spec_.is_piece) return 0;  // and no file is begun
    fail_as_empty(*this);
  }
  for (TableWriter* writer : writers) writer->finish();
  return rows;
}

std::vector<Table> prepare_tables(const Plan& plan, Diagnostics& diagnostics,
                                  const std::optional<std::string>& only) {
  const TableSpec* wanted = only ? plan.find_table(*only) : nullptr;
  if (only && wanted == nullptr)
    throw Error(message("mistakes.unknown_table"_phrase, quote(*only),
                        suggestion(*only, plan.table_names())));
  std::vector<Table> tables;
  const auto budget = std::make_shared<CaseBudget>(plan);
  for (const TableSpec& spec : plan.tables) {
    if (only && &spec != wanted) continue;
    diagnostics.attempt([&] { tables.emplace_back(plan, spec, budget); });
  }
  diagnostics.stop_if_failed();
  return tables;
}

}  // namespace arkshift
