# R runs this at its start inside a step. It notes what R loads, and changes nothing.
local({
  notes <- Sys.getenv("TRIPTYCH_LOADED")
  note <- function(kind, values) {
    cat(paste(sprintf("%s\t%s\n", kind, values), collapse = ""), file = notes, append = TRUE)
  }
  invisible(reg.finalizer(baseenv(), onexit = TRUE, function(environment) {
    note("r", file.path(R.home(), "bin", "R"))
    note("r-version", as.character(getRversion()))
    own <- strsplit(Sys.getenv("R_LIBS_USER"), .Platform$path.sep, fixed = TRUE)[[1]]
    note("r-library", c(.libPaths(), path.expand(own)))
    for (package in setdiff(loadedNamespaces(), "base")) {
      parts <- file.path(getNamespaceInfo(package, "path"), c("R", "libs", "data"))
      note("file", list.files(parts, full.names = TRUE))
    }
    note("file", path.expand(c("~/.Rprofile", "~/.Renviron")))
  }))
})
