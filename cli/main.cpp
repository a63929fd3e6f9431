#include "curl_client.hpp"
#include "terminal.hpp"

int main(int argc, char** argv) {
  return ontosim::cli::run_in_terminal({argv + 1, argv + argc}, ontosim::cli::download_with_curl);
}
