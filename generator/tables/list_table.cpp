#include "tables/list_table.hpp"

#include <algorithm>

#include "tables/captions.hpp"
#include "tables/list_order.hpp"
#include "tables/possible_notes.hpp"
#include "tables/presenter.hpp"

namespace arkshift {
namespace {

RelevantNotes relevant_notes_of(const TableSpec& spec) {
  RelevantNotes relevant_notes = spec.where.relevant_notes();
  for (const Field* field : spec.fields) relevant_notes = relevant_notes | field->relevant_notes;
  return relevant_notes;
}

/// Encodes rows for one writer. Neighbouring columns of one origin form a segment, whose text is
/// made once for each operator, enemy or answer and then copied: a default row is three copies.
class RowEncoder {
 public:
  RowEncoder(const TableSpec& spec, const Selection& selection, TableWriter& writer,
             std::size_t threads)
      : spec_(spec),
        plan_(*selection.plan),
        writer_(writer),
        presenter_(selection, spec.fields, writer.audience()),
        relevant_notes_(relevant_notes_of(spec)),
        note_columns_(spec.fields),
        answer_texts_(threads) {
    TableHead head = head_for(spec, selection);
    for (const Field* field : spec.fields) head.columns.push_back(presenter_.column(*field));
    if (presenter_.is_readable()) head.possible_notes = possible_notes(selection, relevant_notes_);
    has_notes_ = head.possible_notes.any();
    writer.begin(std::move(head));
    find_segments();
    for (Segment& segment : segments_) {
      if (segment.origin == Origin::skill) encode_entries(segment, selection.skills, &Case::skill);
      if (segment.origin == Origin::enemy) encode_entries(segment, selection.enemies, &Case::enemy);
    }
  }

  void append(EncodedRows& rows, const Visit& visit) {
    const Notes notes =
        has_notes_ ? relevant_notes_.on(visit.row) | visit.row.enemy->caveat : Notes{};
    const std::string* answer_text = texts_of_answer(visit);
    for (const Segment& segment : segments_) {
      const bool is_of_answer = segment.origin == Origin::result;
      const std::string& text =
          is_of_answer ? *answer_text++
          : segment.origin == Origin::skill
              ? segment.texts[plan_.index_of(*visit.row.skill) - segment.offset]
              : segment.texts[plan_.index_of(*visit.row.enemy) - segment.offset];
      if (notes.any() && note_columns_.share_of(segment.first, notes).any()) {
        encode(rows.text, segment, visit.row, note_columns_.share_of(segment.first, notes));
      } else {
        rows.text += text;
      }
    }
    rows.notes |= notes;
    rows.end_row();
  }

 private:
  struct Segment {
    Origin origin;  // `result` stands for all that an answer settles
    std::size_t first;
    std::size_t end;
    std::vector<std::string> texts = {};  // for an entry's segment, beside the plan's entries
    std::size_t offset = 0;               // from this one on
  };

  /// One thread's texts, beside its answer cache.
  struct alignas(128) AnswerTexts {
    std::vector<std::uint64_t> stamps;
    std::vector<std::string> texts;
  };

  void find_segments() {
    const auto takes_notes = [&](std::size_t column) {
      return has_notes_ && (column == note_columns_.skill || column == note_columns_.enemy);
    };
    for (std::size_t column = 0; column < spec_.fields.size(); ++column) {
      Origin origin = spec_.fields[column]->origin;
      if (origin != Origin::skill && origin != Origin::enemy) origin = Origin::result;
      if (column == 0 || segments_.back().origin != origin || takes_notes(column) ||
          takes_notes(column - 1)) {
        segments_.push_back({origin, column, column});
        if (origin == Origin::result) ++answer_segments_;
      }
      ++segments_.back().end;
    }
  }

  void encode(std::string& out, const Segment& segment, const Case& row, Notes notes = {}) const {
    for (std::size_t column = segment.first; column < segment.end; ++column) {
      Cell cell = presenter_.cell(spec_.fields[column]->get(row), spec_.decimals);
      cell.notes = notes;
      writer_.encode(out, column, cell);
    }
  }

  template <class Kind>
  void encode_entries(Segment& segment, const std::vector<const Kind*>& entries,
                      const Kind* Case::*member) const {
    segment.offset = plan_.index_of(*entries.front());
    segment.texts.resize(plan_.index_of(*entries.back()) - segment.offset + 1);
    for (const Kind* entry : entries) {
      Case row;
      row.*member = entry;
      encode(segment.texts[plan_.index_of(*entry) - segment.offset], segment, row);
    }
  }

  const std::string* texts_of_answer(const Visit& visit) {
    AnswerTexts& cache = answer_texts_[visit.thread];
    const std::size_t slot = visit.answer.slot;
    if (slot >= cache.stamps.size()) {
      cache.stamps.resize(slot + 1);
      cache.texts.resize((slot + 1) * answer_segments_);
    }
    std::string* texts = cache.texts.data() + slot * answer_segments_;
    if (cache.stamps[slot] == visit.answer.stamp) return texts;
    cache.stamps[slot] = visit.answer.stamp;
    std::string* text = texts;
    for (const Segment& segment : segments_) {
      if (segment.origin != Origin::result) continue;
      text->clear();
      encode(*text++, segment, visit.row);
    }
    return texts;
  }

  const TableSpec& spec_;
  const Plan& plan_;
  TableWriter& writer_;
  Presenter presenter_;
  RelevantNotes relevant_notes_;
  NoteColumns note_columns_;
  bool has_notes_ = false;
  std::vector<Segment> segments_;
  std::size_t answer_segments_ = 0;
  std::vector<AnswerTexts> answer_texts_;
};

class ListCollector {
 public:
  struct alignas(128) Buffer : EncodedRows {};
  using Chunk = std::vector<Buffer>;  // one for each writer

  ListCollector(const TableSpec& spec, const Selection& selection, const TableWriters& writers,
                std::size_t threads)
      : writers_(writers) {
    encoders_.reserve(writers.size());
    for (TableWriter* writer : writers) encoders_.emplace_back(spec, selection, *writer, threads);
  }

  void take(Chunk& chunk, const Visit& visit) {
    if (chunk.empty()) chunk.resize(encoders_.size());
    for (std::size_t i = 0; i < encoders_.size(); ++i) encoders_[i].append(chunk[i], visit);
  }

  void drain(Chunk& chunk) {
    if (chunk.empty() || chunk.front().ends.empty()) return;
    rows_ += chunk.front().ends.size();
    for (std::size_t i = 0; i < writers_.size(); ++i) {
      writers_[i]->write(chunk[i]);
      chunk[i].clear();
    }
  }

  std::size_t rows() const { return rows_; }

 private:
  const TableWriters& writers_;
  std::vector<RowEncoder> encoders_;
  std::size_t rows_ = 0;
};

RunSource each_of(std::vector<Run> rows) {
  return [rows = std::move(rows), next = std::size_t{0}](std::uint64_t most,
                                                         std::vector<Run>& runs) mutable {
    for (; most > 0 && next < rows.size(); --most) runs.push_back(rows[next++]);
  };
}

}  // namespace

std::size_t write_list(const TableSpec& spec, const CaseSpace& space, const TableWriters& writers,
                       Workers& workers) {
  const RunSource source =
      spec.sort.empty() ? all_cases_of(space) : each_of(sorted_rows(spec, space, workers));
  ListCollector collector(spec, space.selection(), writers, workers.threads());
  sweep(space, source, depth_for(spec.fields), workers, collector);
  return collector.rows();
}

}  // namespace arkshift
