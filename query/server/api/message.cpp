#include "query/server/api/message.hpp"

#include "query/questions/text/json.hpp"

namespace ladder::server {

Response error_response(Status status, std::string_view message) {
  Response response;
  response.status = status;
  JsonObject{response.body}.add("error", message).end_line();
  return response;
}

}  // namespace ladder::server
