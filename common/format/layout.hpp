#pragma once

// The index file, for both the writer and the reader. docs/format.md specifies every byte.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include <ladder/rules.hpp>

namespace ladder::layout {

static_assert(std::endian::native == std::endian::little, "An index is mapped as it is stored");

/// Packs a short name into an integer whose little-endian bytes spell it.
template <class Integer>
constexpr Integer spelled(std::string_view name) {
  Integer value = 0;
  for (std::size_t i = 0; i < name.size(); ++i) {
    value |= static_cast<Integer>(static_cast<unsigned char>(name[i])) << (8 * i);
  }
  return value;
}

inline constexpr auto magic = spelled<std::uint64_t>("\x89LADDER\n");
inline constexpr std::uint32_t format_version = 1;

/// The directory and every section are padded with zeros to a multiple of this.
inline constexpr std::uint64_t alignment = 64;

constexpr std::uint64_t padded(std::uint64_t bytes) {
  return (bytes + alignment - 1) / alignment * alignment;
}

struct Header {
  std::uint64_t magic;
  std::uint32_t format_version;
  std::uint32_t section_count;
  std::uint64_t checksum;  ///< Of the directory.
  std::uint64_t file_bytes;
};

/// An entry of the directory, which follows the header.
struct Entry {
  std::uint64_t tag;
  std::uint64_t offset;
  std::uint64_t bytes;  ///< Excludes the padding, as the checksum does.
  std::uint64_t checksum;
};

/// Where the first section starts.
constexpr std::uint64_t front_bytes(std::uint64_t section_count) {
  return padded(sizeof(Header) + section_count * sizeof(Entry));
}

/// The bits of the "rules" section.
enum Rule : std::uint32_t {
  change = 1U << 0,
  add_drop = 1U << 1,
  anagram = 1U << 2,
  any_alphabet = 1U << 3,
  keep_case = 1U << 4,
  strip_accents = 1U << 5,
  turkish = 1U << 6,
  swap = 1U << 7,
  own_letters = 1U << 8,  ///< There is a "letters" section, which a reader must not skip.
  show_accents = 1U << 9,
  sounds = 1U << 10,
  keep_stress = 1U << 11,
  every_rule = (1U << 12) - 1,
};

inline std::uint32_t rule_bits(const Moves& moves, const Spelling& spelling) {
  const bool has_lists =
      !spelling.digraphs.empty() || !spelling.fold.empty() || !spelling.keep_accents.empty();
  const auto bit = [](bool set, Rule rule) { return set ? rule : 0U; };
  return bit(moves.change, change) | bit(moves.add_drop, add_drop) | bit(moves.anagram, anagram) |
         bit(spelling.alphabet == Alphabet::any, any_alphabet) |
         bit(spelling.keep_case, keep_case) | bit(spelling.strip_accents, strip_accents) |
         bit(spelling.turkish, turkish) | bit(moves.swap, swap) | bit(has_lists, own_letters) |
         bit(spelling.show_accents, show_accents) | bit(spelling.sounds, sounds) |
         bit(spelling.keep_stress, keep_stress);
}

constexpr Moves moves_in(std::uint32_t rules) {
  return {(rules & change) != 0, (rules & add_drop) != 0, (rules & anagram) != 0,
          (rules & swap) != 0};
}

/// Everything except the digraph, fold and keep lists, which are in the "letters" section.
inline Spelling spelling_in(std::uint32_t rules) {
  return {.alphabet = (rules & any_alphabet) != 0 ? Alphabet::any : Alphabet::letters,
          .keep_case = (rules & keep_case) != 0,
          .strip_accents = (rules & strip_accents) != 0,
          .turkish = (rules & turkish) != 0,
          .show_accents = (rules & show_accents) != 0,
          .sounds = (rules & sounds) != 0,
          .keep_stress = (rules & keep_stress) != 0};
}

/// An item of the "anagrams" section. They are sorted, so a word's anagrams are side by side.
constexpr std::uint64_t anagram_item(std::uint32_t key, WordId word) {
  return std::uint64_t{key} << 32 | word;
}

/// Consecutive components of one size. A few hundred runs describe millions of components.
struct Run {
  std::uint32_t component_size;
  std::uint32_t components;
  std::uint32_t has_tables;
};

/// An item of the "hopsizes" section: a component that has next hops, and how many nodes it has.
struct HopSize {
  WordId first;
  std::uint32_t nodes;
};

/// The frequency of the words of one rank.
struct Tier {
  std::uint64_t rank;
  double frequency;
};

/// The bits of an item of the "roles" section. In "lists", a bit means that a list for that role
/// was given.
enum Role : std::uint8_t { familiar = 1U << 0, answer = 1U << 1, sensitive = 1U << 2 };

/// Whether a file must have a section. An optional one is left out when it is empty, and reads as
/// empty when it is left out. Every section that a later release adds is optional.
enum class Presence { required, optional };

/// When a reader verifies a section's checksum. Read an at_first_use section through
/// MappedArchive::use, unless its rows have checksums of their own.
enum class Checked { at_open, at_first_use };

/// An array of fixed-width items, under a name of up to eight characters.
template <class Item>
struct Section {
  std::string_view tag;
  Presence presence = Presence::required;
  Checked checked = Checked::at_open;
  std::span<const Item> items{};

  [[nodiscard]] bool is_stored() const { return presence == Presence::required || !items.empty(); }
};

/// Every section. The writer points them at its arrays, and the reader at the mapped file.
struct Contents {
  Section<std::uint32_t> rules{"rules"};
  Section<Run> runs{"runs"};
  Section<char> text{"text"};
  Section<std::uint32_t> word_starts{"words"};
  Section<std::uint32_t> slots{"slots"};
  Section<std::uint32_t> neighbor_starts{"starts"};
  Section<WordId> neighbors{"edges"};
  Section<char> alphabet{"alphabet"};
  Section<char> letter_rules{"letters", Presence::optional};
  Section<char> forms{"forms", Presence::optional};
  Section<std::uint32_t> form_starts{"fstarts", Presence::optional};
  Section<std::uint32_t> form_slots{"fslots", Presence::optional};
  Section<char> unicode{"unicode", Presence::optional};
  Section<std::uint64_t> anagrams{"anagrams"};
  Section<std::uint32_t> ranks{"ranks", Presence::required, Checked::at_first_use};
  Section<Tier> tiers{"tiers"};
  Section<std::uint64_t> tables{"tables", Presence::required, Checked::at_first_use};
  Section<std::uint32_t> role_lists{"lists", Presence::optional};
  Section<std::uint8_t> roles{"roles", Presence::optional, Checked::at_first_use};
  Section<std::uint32_t> definition_starts{"defined", Presence::optional, Checked::at_first_use};
  Section<char> definitions{"meanings", Presence::optional, Checked::at_first_use};
  Section<HopSize> hop_sizes{"hopsizes", Presence::optional};
  Section<std::uint64_t> hops{"hoptable", Presence::optional, Checked::at_first_use};
  Section<std::uint32_t> label_starts{"lstarts", Presence::optional};
  Section<std::uint32_t> labels{"labels", Presence::optional, Checked::at_first_use};

  /// The order of the sections in the file, for any archive that saves or loads them.
  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive& rules& runs& text& word_starts& slots& neighbor_starts& neighbors;
    archive& letter_rules& forms& form_starts& form_slots;
    archive& alphabet& unicode& anagrams& ranks& tiers& tables;
    archive& role_lists& roles& definition_starts& definitions;
    archive& hop_sizes& hops& label_starts& labels;
  }
};

}  // namespace ladder::layout
