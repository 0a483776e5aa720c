#include "wiki/page_changes.hpp"

#include <map>

#include "platform/crypto.hpp"
#include "read/output_names.hpp"
#include "wiki/wiki_bundle.hpp"

namespace arkshift {

PageChanges compare_pages(const std::filesystem::path& before, const std::filesystem::path& after,
                          const std::filesystem::path& unsent) {
  const auto for_each_page = [](const std::filesystem::path& bundle, auto take) {
    if (std::filesystem::exists(bundle)) read_wiki_bundle(bundle, take);
  };
  std::map<std::string, std::string> old_hashes;
  for_each_page(before / wiki_bundle_name, [&](const WikiPage& page) {
    old_hashes[as_wiki_shows(page.title)] = Sha256::of_bytes(page.text);
  });
  for_each_page(unsent, [&](const WikiPage& page) { old_hashes[as_wiki_shows(page.title)] = ""; });
  PageChanges changes;
  for_each_page(after / wiki_bundle_name, [&](const WikiPage& page) {
    const auto old = old_hashes.extract(as_wiki_shows(page.title));
    if (old && old.mapped() == Sha256::of_bytes(page.text)) return;
    (old ? changes.changed : changes.added).push_back(page.title);
    changes.bundle += bundled(page);
  });
  for (const auto& [title, hash] : old_hashes) changes.to_delete.push_back(title);
  return changes;
}

}  // namespace arkshift
