#include "indexer/pipeline/saving_archive.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "common/os/cancel.hpp"

#if defined(LADDER_HEADER_ONLY_BOOST)

namespace ladder {
namespace {

/// Stands in for Boost's archive, which adds no bytes of its own.
struct PlainArchive {
  const ByteSink& sink;
  std::uint64_t offset = 0;

  void save(std::span<const std::byte> bytes) {
    check_cancelled();
    sink({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    offset += bytes.size();
  }

  template <class Item>
  PlainArchive& operator&(const layout::Section<Item>& section) {
    static constexpr std::array<std::byte, layout::alignment> zeros{};
    save(std::as_bytes(section.items));
    save(std::span{zeros}.first(layout::padded(offset) - offset));
    return *this;
  }
};

}  // namespace

void save_archive(const layout::Header& header, std::span<const layout::Entry> directory,
                  layout::Contents& contents, const ByteSink& sink) {
  PlainArchive archive{sink};
  archive.save(std::as_bytes(std::span{&header, 1}));
  archive& layout::Section<layout::Entry>{.tag = "", .items = directory};
  contents.serialize(archive, layout::format_version);
}

}  // namespace ladder

#else

#include <streambuf>

#include <boost/archive/binary_oarchive.hpp>
#include <boost/serialization/binary_object.hpp>
#include <boost/serialization/level.hpp>
#include <boost/serialization/tracking.hpp>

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

void save_archive(const layout::Header& header, std::span<const layout::Entry> directory,
                  layout::Contents& contents, const ByteSink& sink) {
  SinkBuffer buffer{sink};
  boost::archive::binary_oarchive archive{buffer,
                                          boost::archive::no_header | boost::archive::no_codecvt};
  archive << header;
  layout::save_padded(archive, std::as_bytes(directory), sizeof header);
  archive << contents;
}

}  // namespace ladder

#endif
