#include "query/questions/ask.hpp"

#include <string>

#include "query/bindings/c/boundary.hpp"

using ladder::c::required;

ladder_status ladder_ask(const ladder_index* index, const char* question,
                         const char* const* parameters, char** json) {
  return ladder::c::answer(json, [&] {
    ladder::Parameters given{ladder::find_question(required(question, "question")),
                             ladder::Parameters::by_name};
    for (; parameters != nullptr && *parameters != nullptr; parameters += 2) {
      given.add(parameters[0], required(parameters[1], "A parameter's value"));
    }
    const std::string body = ladder::ask(required(index, "index")->dictionary, given).body;
    char* const text = new char[body.size() + 1]{};
    body.copy(text, body.size());
    return text;
  });
}

void ladder_text_free(char* text) { delete[] text; }
