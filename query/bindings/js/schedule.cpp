// A schedule, as `wordladder site` publishes it.

#include <algorithm>
#include <set>

#include <ladder/schedule.hpp>

#include "common/words/quote.hpp"
#include "query/bindings/js/boundary.hpp"
#include "query/puzzles/schedule_reader.hpp"
#include "query/questions/parameters.hpp"
#include "query/questions/text/json.hpp"

namespace ladder::js {
namespace {

/// The goal that all days share, if there is one, as under --to. It need not be in the dictionary.
std::optional<std::string> shared_goal(const std::vector<Puzzle>& days) {
  const std::string& goal = days.front().ladder.back();
  const auto shares = [&](const Puzzle& day) { return day.ladder.back() == goal; };
  return days.size() > 1 && std::ranges::all_of(days, shares) ? std::optional{goal} : std::nullopt;
}

/// Writes a day's puzzle without its solution. Throws if it cannot be played.
void append_day(const Puzzle& day, bool is_goal_shared, const std::string& prefix) {
  const Index& index = opened->index;
  const std::string from = index.normalize(day.ladder.front());
  const std::string to = index.normalize(day.ladder.back());
  const std::string remedy = ". Fix that day, or name its dictionary with --dictionary or --index.";
  for (const std::string& end : {from, is_goal_shared ? from : to}) {
    if (!index.contains(end)) refuse(prefix + quote(end) + " is not in the dictionary" + remedy);
  }
  const std::size_t shortest = opened->plain.length(from, to);
  if (shortest == 0) refuse(prefix + "this dictionary has no ladder" + remedy);
  JsonObject object{output};
  object.add("from", from).add("to", to).add("steps", std::max(day.ladder.size(), shortest) - 1);
  object.add("difficulty", day.difficulty).end();
}

}  // namespace

/// Takes a file's name and text. Outputs JSON: the `days` by date, and any non-fatal `faults`.
int LADDER_EXPORT(publish_schedule)() {
  return attempt([](Arguments arguments) {
    const std::string name{arguments.next()};
    const std::vector<Puzzle> days = read_schedule(opened->index, arguments.next(), name);
    if (days.empty()) refuse(name + " has no puzzles. Write them with ladder-query --schedule.");
    const std::optional<std::string> goal = shared_goal(days);

    JsonObject result{output};
    JsonObject by_date{result.key("days")};
    std::set<Date> dates;
    for (const Puzzle& day : days) {
      const std::string date = format_date(day.date.value());
      const std::string prefix = name + ", " + date + ": ";
      if (!dates.insert(*day.date).second) refuse(prefix + "two puzzles have this date. Keep one.");
      by_date.key(date);
      append_day(day, goal.has_value(), prefix);
    }
    by_date.end();
    result.add("faults", check_schedule(opened->index, days, goal)).end();
    return 0;
  });
}

}  // namespace ladder::js
