# The HTTP client that the core fetches with.

# download.file() gives no headers, so they are asked for again. Retry-After holds seconds or a date.
seconds_to_wait <- function(url) {
  headers <- tryCatch(curlGetHeaders(url), error = function(failure) character())
  value <- trimws(sub("^[^:]*:", "", grep("^retry-after:", headers, ignore.case = TRUE, value = TRUE)))
  if (!length(value)) return(0L)
  if (grepl("^[0-9]+$", value[1])) return(as.integer(min(as.numeric(value[1]), .Machine$integer.max)))
  parts <- strsplit(value[1], "[ :]")[[1]]
  then <- ISOdatetime(parts[4], match(parts[3], month.abb), parts[2], parts[5], parts[6], parts[7], "GMT")
  as.integer(max(0, difftime(then, Sys.time(), units = "secs"), na.rm = TRUE))
}

# R gives the status only in the text of a warning.
download <- function(url, user_agent, path) {
  before <- options(timeout = max(3600, getOption("timeout")), HTTPUserAgent = user_agent)
  on.exit(options(before))
  failures <- character()
  remember <- function(condition) {
    failures <<- c(failures, conditionMessage(condition))
    tryInvokeRestart("muffleWarning")
  }
  tryCatch(
    withCallingHandlers(
      utils::download.file(url, path, "libcurl", quiet = !interactive(), mode = "wb"),
      warning = remember
    ),
    error = remember
  )
  stated <- regmatches(failures, regexpr("(?<=')[45][0-9]{2}(?= )|(?<=response )407", failures, perl = TRUE))
  status <- as.integer(c(stated, if (length(failures)) 0 else 200)[1])
  list(status = status, failure = c(failures, "")[1],
       retry_after = if (status %in% c(429, 503)) seconds_to_wait(url) else 0L)
}
