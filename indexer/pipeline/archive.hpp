#pragma once

// A Boost.Serialization binary archive that writes to a ByteSink.

#include <algorithm>
#include <cstddef>
#include <functional>
#include <streambuf>
#include <utility>

#if !defined(LADDER_PIPELINE_ONLY)
#include <boost/archive/binary_oarchive.hpp>
#include <boost/utility/base_from_member.hpp>
#endif
#include <boost/serialization/level.hpp>
#include <boost/serialization/serialization.hpp>
#include <boost/serialization/tracking.hpp>

#include "common/os/cancel.hpp"
#include "indexer/pipeline/draft.hpp"

namespace ladder {

/// Takes the bytes of a file, in order. It may throw.
using ByteSink = std::function<void(std::string_view bytes)>;

#if defined(LADDER_PIPELINE_ONLY)

/// Boost's compiled library is not available here. Its archive adds no bytes, so this one writes
/// the same file.
struct SinkArchive {
  const ByteSink& sink;

  void save_binary(const void* bytes, std::size_t size) const {
    sink({static_cast<const char*>(bytes), size});
  }

  template <class Object>
  SinkArchive& operator&(Object& object) {
    boost::serialization::serialize_adl(*this, object, 0);
    return *this;
  }
};

#else

/// Unbuffered, since an archive's destructor would swallow the failure of a final flush.
class SinkBuffer : public std::streambuf {
 public:
  explicit SinkBuffer(ByteSink sink) : sink_{std::move(sink)} {}

 protected:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    constexpr std::streamsize piece = 1 << 22;
    for (std::streamsize done = 0; done < count; done += piece) {
      if (done > 0) check_cancelled();
      sink_({bytes + done, static_cast<std::size_t>(std::min(piece, count - done))});
    }
    return count;
  }

 private:
  ByteSink sink_;  // A copy, since base_from_member may pass a temporary.
};

struct SinkArchive : private boost::base_from_member<SinkBuffer>, boost::archive::binary_oarchive {
  explicit SinkArchive(const ByteSink& sink)
      : base_from_member{sink},
        binary_oarchive{member, boost::archive::no_header | boost::archive::no_codecvt} {}
};

#endif

}  // namespace ladder
