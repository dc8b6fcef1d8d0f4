#include "indexer/pipeline/index_writer.hpp"

#include <algorithm>
#include <array>
#include <streambuf>
#include <vector>

#include <boost/archive/binary_oarchive.hpp>
#include <boost/serialization/binary_object.hpp>
#include <boost/serialization/level.hpp>
#include <boost/serialization/tracking.hpp>

#include "common/format/checksum.hpp"
#include "common/os/cancel.hpp"

namespace ladder::layout {
namespace {

template <class Archive>
void save_padded(Archive& archive, std::span<const std::byte> bytes, std::size_t offset = 0) {
  static constexpr std::array<char, alignment> zeros{};
  const std::size_t end = offset + bytes.size();
  archive << boost::serialization::make_binary_object(bytes.data(), bytes.size());
  archive << boost::serialization::make_binary_object(zeros.data(), padded(end) - end);
}

}  // namespace

template <class Archive>
void serialize(Archive& archive, Header& header, unsigned /*version*/) {
  archive& header.magic& header.format_version& header.section_count;
  archive& header.checksum& header.file_bytes;
}

template <class Archive, class Item>
void serialize(Archive& archive, Section<Item>& section, unsigned /*version*/) {
  save_padded(archive, std::as_bytes(section.items));
}

}  // namespace ladder::layout

// With these traits an archive adds no bytes of its own, so the file is the same under any Boost.
BOOST_CLASS_IMPLEMENTATION(ladder::layout::Header, object_serializable)
BOOST_CLASS_TRACKING(ladder::layout::Header, track_never)
BOOST_CLASS_IMPLEMENTATION(ladder::layout::Contents, object_serializable)
BOOST_CLASS_TRACKING(ladder::layout::Contents, track_never)

template <class Item>
struct boost::serialization::implementation_level_impl<const ladder::layout::Section<Item>>
    : mpl::int_<object_serializable> {};

template <class Item>
struct boost::serialization::tracking_level_impl<const ladder::layout::Section<Item>>
    : mpl::int_<track_never> {};

namespace ladder {
namespace {

/// An archive that saves nothing, but lists where each section will go.
struct DirectoryArchive {
  std::vector<layout::Entry> entries;

  template <class Item>
  DirectoryArchive& operator&(const layout::Section<Item>& section) {
    check_cancelled();
    const auto bytes = std::as_bytes(section.items);
    const auto tag = layout::spelled<std::uint64_t>(section.tag);
    if (section.is_stored()) entries.push_back({tag, 0, bytes.size(), checksum(bytes)});
    return *this;
  }
};

/// Holds nothing back, since an archive would swallow the failure of a final flush.
class SinkBuffer : public std::streambuf {
 public:
  explicit SinkBuffer(const ByteSink& sink) : sink_{sink} {}

 protected:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    constexpr std::streamsize piece = 1 << 22;
    for (std::streamsize done = 0; done < count; done += piece) {
      check_cancelled();
      sink_({bytes + done, static_cast<std::size_t>(std::min(piece, count - done))});
    }
    return count;
  }

 private:
  const ByteSink& sink_;
};

}  // namespace

std::uint64_t save_index(layout::Contents contents, const ByteSink& sink) {
  DirectoryArchive directory;
  contents.serialize(directory, layout::format_version);
  std::uint64_t end = layout::front_bytes(directory.entries.size());
  for (layout::Entry& entry : directory.entries) {
    entry.offset = end;
    end += layout::padded(entry.bytes);
  }
  const auto entries = std::as_bytes(std::span{directory.entries});
  const layout::Header header{layout::magic, layout::format_version,
                              static_cast<std::uint32_t>(directory.entries.size()),
                              checksum(entries), end};

  SinkBuffer buffer{sink};
  boost::archive::binary_oarchive archive{buffer,
                                          boost::archive::no_header | boost::archive::no_codecvt};
  archive << header;
  layout::save_padded(archive, entries, sizeof header);
  archive << contents;
  return end;
}

}  // namespace ladder
