// The questions that describe, check or copy the whole index.

#include <algorithm>
#include <concepts>
#include <string>
#include <vector>

#include <ladder/export.hpp>

#include "common/words/quote.hpp"
#include "query/questions/figures.hpp"
#include "query/questions/inquiry.hpp"
#include "query/questions/text/lines.hpp"

namespace ladder {
namespace {

template <class Value>
std::string show_fact(Format format, std::string_view name, const Value& value) {
  if constexpr (std::same_as<Value, bool>) {
    if (format == Format::tsv) return std::string{truth(value)};
    return value ? "yes" : "no";
  } else if constexpr (std::integral<Value>) {
    if (format == Format::tsv) return std::to_string(value);
    return name.ends_with("bytes") ? byte_size(value) : with_commas(value);
  } else if constexpr (std::same_as<Value, std::vector<std::string>>) {
    return value.empty() && format == Format::text ? "none" : printable(joined(value, ","));
  } else {
    return value;
  }
}

}  // namespace

bool answer_info(Inquiry& inquiry) {
  if (inquiry.format == Format::json) {
    JsonObject object{inquiry.out};
    add_figures(object, inquiry.index.info()).end_line();
    return true;
  }
  for_each_figure(inquiry.index.info(), [&](std::string_view name, const auto& value) {
    const std::string shown = show_fact(inquiry.format, name, value);
    if (inquiry.format == Format::tsv) return append_row(inquiry.out, {name, shown});
    constexpr std::size_t label_width = 19;
    std::string label{name};
    std::ranges::replace(label, '_', ' ');
    label.resize(label_width, ' ');
    append_row(inquiry.out, {label + shown});
  });
  return true;
}

bool answer_verify(Inquiry& inquiry) {
  inquiry.index.verify();
  if (inquiry.given.flag("info")) return answer_info(inquiry);
  const std::uint64_t bytes = inquiry.index.info().file_bytes;
  if (inquiry.format == Format::json) {
    JsonObject{inquiry.out}.add("verified", true).add("file_bytes", bytes).end_line();
  } else if (inquiry.format == Format::tsv) {
    inquiry.out += "verified\ttrue\nfile_bytes\t" + std::to_string(bytes) + '\n';
  } else {
    inquiry.out += "The index is sound: checked " + counted(bytes, "byte") + ".\n";
  }
  return true;
}

bool answer_export(Inquiry& inquiry) {
  inquiry.media_type = media_type_of("text");
  export_graph(inquiry.index, parse_export_format(inquiry.given["kind"]), [&](auto lines) {
    inquiry.out += lines;
    inquiry.end_item();
  });
  return true;
}

}  // namespace ladder
