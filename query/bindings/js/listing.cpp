#include "query/bindings/listing.hpp"

#include "query/bindings/js/boundary.hpp"

namespace ladder::js {

/// Gives the listing of the open index.
int LADDER_EXPORT(list_words)(std::size_t letters) {
  return attempt([=](Arguments) {
    output = listing_of(opened->index, letters);
    return 0;
  });
}

}  // namespace ladder::js
