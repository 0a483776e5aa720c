#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "query/notes.hpp"
#include "support/workspace.hpp"
#include "text/catalogue.hpp"

namespace arkshift::test {
namespace {

using testing::IsEmpty;

/// The keys that the sources name, as "topic.key"_phrase.
std::set<std::string> keys_in_use() {
  std::set<std::string> keys;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(project_path("generator"))) {
    if (!entry.path().string().ends_with("pp")) continue;
    const std::string text = read_file(entry.path());
    for (auto end = text.find("\"_phrase"); end != text.npos;
         end = text.find("\"_phrase", end + 1)) {
      const std::size_t start = text.rfind('"', end - 1) + 1;
      if (start < end) keys.insert(text.substr(start, end - start));
    }
  }
  return keys;
}

TEST(Catalogues, EachLanguageHasEveryPhraseThatTheSourcesName) {
  const std::set<std::string> keys = keys_in_use();
  EXPECT_GT(keys.size(), 200);
  for (const Language language : table_languages) {
    for (const std::string& key : keys) EXPECT_TRUE(catalogue_of(language).contains(key)) << key;
  }
}

TEST(Catalogues, HaveTheSameKeysWithTheSameBlanks) {
  const Catalogue& english = catalogue_of(Language::en);
  const Catalogue& chinese = catalogue_of(Language::zh);
  const auto blanks = [](std::string_view text) {
    return std::count(text.begin(), text.end(), '{');
  };
  std::vector<std::string_view> faulty;
  for (const auto& [one, other] : {std::pair(&english, &chinese), std::pair(&chinese, &english)}) {
    for (const auto& [key, text] : *one) {
      if (key.ends_with(".also")) continue;  // further spellings, for input
      if (!other->contains(key) || blanks(other->at(key)) != blanks(text)) faulty.push_back(key);
    }
  }
  EXPECT_THAT(faulty, IsEmpty());
}

TEST(Catalogues, GiveEveryNoteInUseAFootnote) {
  for (const Note note : Notes::from_bits(~Notes::Bits{0}).list()) {
    for (const Language language : table_languages)
      EXPECT_EQ(footnote_for(note, language).empty(), note == Note::gravity_tile)
          << word_for(note).name;
  }
}

}  // namespace

}  // namespace arkshift::test
