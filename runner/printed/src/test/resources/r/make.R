# Writes the R files of this folder, from data that comes with R.
fit <- lm(mpg ~ wt + hp + factor(am), data = mtcars)
figures <- summary(fit)$coefficients
write.csv(figures, "coefficients.csv")
table <- xtable::xtable(fit, caption = "Table 1: Fuel use", digits = 3)
print(table, file = "xtable.tex", timestamp = NULL, comment = FALSE)
print(table, file = "xtable.html", type = "html", timestamp = NULL, comment = FALSE)
print(table, file = "longtable.tex", tabular.environment = "longtable", floating = FALSE,
      booktabs = TRUE, timestamp = NULL, comment = FALSE)
files <- c(pipe = "kable.md", simple = "kable.txt", rst = "kable.rst", latex = "kable.tex", html = "kable.html")
for (form in names(files)) writeLines(knitr::kable(figures, form, digits = 3), files[[form]])
writeLines(capture.output(summary(fit)), "summary.txt")
writeLines(capture.output(print(figures, digits = 4)), "print.txt")
