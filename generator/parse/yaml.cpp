#include "parse/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "parse/yaml_typos.hpp"
#include "text/json_text.hpp"
#include "text/text.hpp"
#include "text/words.hpp"

namespace arkshift {
namespace {

constexpr std::size_t deepest_nesting = 64;
constexpr std::size_t most_copied = 500'000;  // values that anchors and aliases may copy
constexpr std::size_t bytes_per_value = 128;  // long text counts as several values

struct Extent {
  std::size_t values = 0;
  std::size_t depth = 0;
};

Extent extent_of(const Node& node) {
  Extent extent{1 + node.text.size() / bytes_per_value, 1};
  for (const auto* children : {&node.keys, &node.items}) {
    for (const Node& child : *children) {
      const Extent below = extent_of(child);
      extent = {extent.values + below.values, std::max(extent.depth, below.depth + 1)};
    }
  }
  return extent;
}

/// yaml-cpp's own tree keeps duplicate keys, ignores merge keys and expands aliases without bound.
class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(const SourcePtr& source, Diagnostics& diagnostics, Diagnostics& slips)
      : source_(source), diagnostics_(diagnostics), slips_(slips) {
    root_.place = {source, 0};
  }

  Node take_root() { return std::move(root_); }
  std::size_t last_offset() const { return last_offset_; }
  Place place_of(const YAML::Mark& mark) const {
    // A mark at the end may lie in the text that read_yaml() appends.
    const std::size_t end = source_->text.find_last_not_of('\n') + 1;
    return {source_, std::min(static_cast<std::size_t>(std::max(mark.pos, 0)), end)};
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (!started_) {
      started_ = true;
      return;
    }
    throw Error(place_of(mark), message("mistakes.second_document"_phrase));
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    Node node;
    node.place = place_of(mark);
    node.text = null_word_at(node.place.offset);
    if (!node.text.empty()) {
      node.kind = Node::Kind::scalar;
    } else if (!open_.empty() && awaits_value()) {
      node.place = open_.back().node.keys.back().place;  // the mark is the next token's
    }
    add(std::move(node), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) throw Error(place_of(mark), "this alias refers to itself");
    add(copy(found->second, place_of(mark)), YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    if (tag.size() > 1 && !tag.starts_with("tag:yaml.org")) {
      diagnostics_.error(place_of(mark), message("mistakes.unquoted_tag"_phrase));
    }
    Node node = Node::scalar(with_mended_escapes(value), place_of(mark));
    const bool is_in_map = !open_.empty() && open_.back().node.is_map();
    note_start(node.place);
    if (tag == "?") {
      check_plain_text(node, is_in_map && !awaits_value(), slips_);
    } else if (is_in_map && awaits_value() && !is_in_brackets()) {
      check_quoted_value(open_.back().node.keys.back().place, node.place);
    }
    add(std::move(node), anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Node::Kind::list, mark, anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Node::Kind::map, mark, anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override {
    resolve_keys(open_.back().node);
    close();
  }

 private:
  struct Open {
    Node node;
    YAML::anchor_t anchor;
    bool has_brackets;
  };

  bool is_in_brackets() const { return !open_.empty() && open_.back().has_brackets; }

  void note_start(const Place& place) {
    last_offset_ = place.offset;
    check_indentation(place, is_in_brackets(), slips_);
  }

  /// yaml-cpp writes the escapes \_ and \N as single Latin-1 bytes.
  static std::string with_mended_escapes(std::string_view value) {
    std::string text;
    for (std::size_t bad = find_invalid_utf8(value); bad != value.npos;
         bad = find_invalid_utf8(value)) {
      text.append(value.substr(0, bad)).append(to_utf8(static_cast<unsigned char>(value[bad])));
      value.remove_prefix(bad + 1);
    }
    return text.append(value);
  }

  /// A name may be spelt "Null", which yaml-cpp reports as it does a missing value.
  std::string null_word_at(std::size_t offset) const {
    const std::string_view rest = std::string_view(source_->text).substr(offset);
    const bool ends_value =
        rest.size() == 4 || (rest.size() > 4 && contains(" \t\n,]}", rest.substr(4, 1)));
    return ends_value && fold(rest.substr(0, 4)) == "null" ? std::string(rest.substr(0, 4)) : "";
  }

  bool awaits_value() const {
    return open_.back().node.keys.size() > open_.back().node.items.size();
  }

  void check_depth(std::size_t depth, const Place& place) const {
    if (open_.size() + depth <= deepest_nesting) return;
    throw Error(place, fmt::format("lists and maps are nested too deeply here: the limit is {}",
                                   deepest_nesting));
  }

  Node copy(const Node& node, const Place& place) {
    const Extent extent = extent_of(node);
    check_depth(extent.depth - 1, place);
    copied_ += extent.values;
    if (copied_ > most_copied) {
      throw Error(place, fmt::format("aliases expand to more than the limit of {} values",
                                     with_thousands(most_copied)));
    }
    return node;
  }

  void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor,
            YAML::EmitterStyle::value style) {
    Node node;
    node.kind = kind;
    node.place = place_of(mark);
    check_depth(1, node.place);
    note_start(node.place);
    open_.push_back({std::move(node), anchor, style == YAML::EmitterStyle::Flow});
  }

  void close() {
    Open finished = std::move(open_.back());
    open_.pop_back();
    add(std::move(finished.node), finished.anchor);
  }

  void add(Node node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = copy(node, node.place);
    if (open_.empty()) {
      root_ = std::move(node);
    } else if (Node& parent = open_.back().node; parent.is_list() || awaits_value()) {
      parent.items.push_back(std::move(node));
    } else if (node.is_scalar()) {
      parent.keys.push_back(std::move(node));
    } else {
      throw Error(node.place, message("mistakes.not_a_key"_phrase));
    }
  }

  /// Reports duplicate keys, and lets `<<` fill in the keys that the map lacks.
  void resolve_keys(Node& map) {
    std::vector<Node> keys = std::exchange(map.keys, {});
    std::vector<Node> values = std::exchange(map.items, {});
    std::set<std::string> seen;
    const auto keep = [&](const Node& key, Node&& value) {
      if (!seen.insert(key_form(key.text)).second) return false;
      map.keys.push_back(key);
      map.items.push_back(std::move(value));
      return true;
    };
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (keys[i].text == "<<" || keep(keys[i], std::move(values[i]))) continue;
      diagnostics_.error(keys[i].place,
                         message("mistakes.duplicate_key"_phrase, quote(keys[i].text)));
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (keys[i].text != "<<") continue;
      for (const Node& other : values[i].one_or_many()) {
        if (!other.is_map()) diagnostics_.error(keys[i].place, "'<<' merges maps only");
        for (std::size_t k = 0; k < other.keys.size(); ++k) {
          if (keep(other.keys[k], Node(other.items[k]))) map.keys.back().is_merged = true;
        }
      }
    }
  }

  const SourcePtr& source_;
  Diagnostics& diagnostics_;
  Diagnostics& slips_;  // after these the tree is not what its writer meant
  Node root_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Node> anchors_;
  std::size_t copied_ = 0;
  std::size_t last_offset_ = 0;
  bool started_ = false;
};

std::string in_plain_words(const std::string& complaint) {
  if (complaint == YAML::ErrorMsg::END_OF_SEQ_FLOW) return message("mistakes.open_list"_phrase);
  if (complaint == YAML::ErrorMsg::END_OF_MAP_FLOW) return message("mistakes.open_map"_phrase);
  if (complaint == YAML::ErrorMsg::END_OF_MAP || complaint == YAML::ErrorMsg::END_OF_SEQ) {
    return message("mistakes.misaligned"_phrase);
  }
  if (complaint == YAML::ErrorMsg::MAP_VALUE) {
    return message("mistakes.stray_colon"_phrase);
  }
  if (complaint == YAML::ErrorMsg::EOF_IN_SCALAR)
    return message("mistakes.open_earlier_quote"_phrase);
  if (complaint.starts_with(YAML::ErrorMsg::INVALID_ESCAPE)) {
    return message("mistakes.backslash"_phrase);
  }
  return message("mistakes.not_yaml"_phrase, quote(complaint));
}

}  // namespace

Node read_yaml(const SourcePtr& source, Diagnostics& diagnostics) {
  refuse_endless_brackets(source);
  // Without a last line that it cannot end on, yaml-cpp accepts an open quote.
  std::istringstream stream(source->text + "\n#");
  Diagnostics slips;
  TreeBuilder builder(source, diagnostics, slips);
  slips.attempt([&] {
    try {
      YAML::Parser parser(stream);
      parser.HandleNextDocument(builder);
      parser.HandleNextDocument(builder);  // finds text that the first document left unread
    } catch (const YAML::Exception& error) {
      throw explain_yaml_fault(builder.last_offset(), builder.place_of(error.mark),
                               in_plain_words(error.msg));
    }
  });
  slips.stop_if_failed();
  return builder.take_root();
}

std::string yaml_scalar(std::string_view text) {
  const auto is_plain = [](char c) { return is_ascii_alphanumeric(c) || c == '_' || c == '-'; };
  if (!text.empty() && text.front() != '-' && std::all_of(text.begin(), text.end(), is_plain)) {
    return std::string(text);
  }
  return json_string(text);
}

}  // namespace arkshift
