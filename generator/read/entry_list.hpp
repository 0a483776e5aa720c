#pragma once

#include <map>
#include <set>

#include "parse/files.hpp"
#include "parse/schema.hpp"
#include "read/entry_reader.hpp"

namespace arkshift {

/// Where the config's roster files are read from.
struct RosterContext {
  const InputFolder& folder;
  SizeLimit limit;
  std::string gamedata_roster;  // the display name of the one that data versions vouch for
};

/// The config's `operators` or `enemies`: roster files, inline entries, amendments and stand-ins.
template <class Kind>
class EntryList {
 public:
  EntryList(const Node& list, const RosterContext& context, Diagnostics& diagnostics);

  std::vector<Listed<Kind>>& entries() { return entries_; }

  /// The identities of all that was listed, also of what a `where` then left out.
  const std::set<std::string>& listed() const { return listed_; }
  const std::optional<std::string>& first_file_group() const { return first_file_group_; }

  static Schema schema();

 private:
  using Reader = EntryReader<Kind>;

  void add_file(const Node& node);
  void keep_matching(std::vector<Listed<Kind>>& rows, const Node& where);
  void add_inline(const Node& node);
  /// An entry that is only named again was most likely meant as an amendment.
  void warn_of_namesake(const Listed<Kind>& entry);
  bool amend(typename Reader::Values values, const std::string& id);
  void add_stand_ins(const Node& node);

  const RosterContext& context_;
  Diagnostics& diagnostics_;
  std::vector<Listed<Kind>> entries_;
  bool has_amendments_ = false;  // else a large roster is spared the index below
  std::map<std::string, std::vector<std::size_t>> file_rows_;  // by id; empty if `where` kept none
  std::map<std::string, std::string> ids_by_name_;  // of the first `named_entries_` entries
  std::size_t named_entries_ = 0;
  std::set<std::string> listed_;
  std::optional<std::string> first_file_group_;
};

extern template class EntryList<Skill>;
extern template class EntryList<Enemy>;

}  // namespace arkshift
