#include <cstddef>

#include "query/bindings/c/boundary.hpp"

using ladder::Index;
using ladder::c::answer;
using ladder::c::required;

ladder_status ladder_index_open(const char* path, ladder_index** index) {
  return answer(index, [&] { return new ladder_index{Index::open(required(path, "path"))}; });
}

ladder_status ladder_index_open_copy(const char* path, ladder_index** index) {
  return ladder_index_open(path, index);
}

ladder_status ladder_index_open_mapped(const char* path, ladder_index** index) {
  return answer(index,
                [&] { return new ladder_index{Index::open_mapped(required(path, "path"))}; });
}

ladder_status ladder_index_open_default(ladder_index** index) {
  return answer(index, [] { return new ladder_index{Index::open_default()}; });
}

ladder_status ladder_index_open_bundled(const char* name, ladder_index** index) {
  return answer(index,
                [&] { return new ladder_index{Index::open_bundled(required(name, "name"))}; });
}

ladder_status ladder_index_from_bytes(const void* bytes, size_t size, ladder_index** index) {
  return answer(index, [&] {
    const auto* const first = static_cast<const std::byte*>(required(bytes, "bytes"));
    return new ladder_index{Index::from_bytes({first, first + size})};
  });
}

void ladder_index_free(ladder_index* index) { delete index; }

size_t ladder_index_size(const ladder_index* index) {
  return index == nullptr ? 0 : index->index.size();
}

ladder_status ladder_index_verify(const ladder_index* index) {
  return ladder::c::attempt([&] { required(index, "index")->index.verify(); });
}

ladder_status ladder_contains(const ladder_index* index, const char* word, int* contained) {
  return answer(contained, [&] {
    return required(index, "index")->index.contains(required(word, "word")) ? 1 : 0;
  });
}

ladder_status ladder_rank(const ladder_index* index, const char* word, uint32_t* rank) {
  return answer(rank, [&] {
    const auto id = required(index, "index")->index.find(required(word, "word"));
    return id ? index->index.rank(*id).value_or(0) : 0;
  });
}

ladder_status ladder_neighbors(const ladder_index* index, const char* word, ladder_words** words) {
  return answer(words, [&] {
    const auto neighbors = required(index, "index")->index.neighbors(required(word, "word"));
    return new ladder_words{{neighbors.begin(), neighbors.end()}};
  });
}
