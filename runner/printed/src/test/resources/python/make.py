"""Writes the Python files of this folder, from seeded random numbers."""

from pathlib import Path

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from statsmodels.iolib.summary2 import summary_col

random = np.random.default_rng(1)
data = pd.DataFrame({"educ": random.normal(12, 2, 200), "exper": random.normal(9, 4, 200)})
data["wage"] = 1 + 0.08 * data.educ - 0.01 * data.exper + random.normal(0, 0.4, 200)
short, full = (smf.ols(f, data).fit() for f in ("wage ~ educ", "wage ~ educ + exper"))
summary = full.summary()
for ending, text in (("txt", summary.as_text()), ("tex", summary.as_latex()),
                     ("html", summary.as_html()), ("csv", summary.as_csv())):
    Path(f"summary.{ending}").write_text(text)
pd.DataFrame({"coef": full.params, "std err": full.bse, "t": full.tvalues, "P>|t|": full.pvalues,
              "[0.025": full.conf_int()[0], "0.975]": full.conf_int()[1]}).to_csv("fit.csv")
models = summary_col([short, full], stars=True, model_names=["short", "full"])
for ending, text in (("txt", models.as_text()), ("tex", models.as_latex()), ("html", models.as_html())):
    Path(f"models.{ending}").write_text(text)

runs = pd.DataFrame([(d, m, s, random.normal(0.8, 0.05), random.normal(0.7, 0.05))
                     for d in ("iris", "wine") for m in ("k-NN", "random forest") for s in range(5)],
                    columns=["data", "method", "seed", "accuracy", "f1_score"])
runs.to_csv("runs.csv", index=False)
means = runs.groupby(["data", "method"])[["accuracy", "f1_score"]].mean().round(3)
for name, table in (("rows", means), ("columns", means.unstack("data"))):
    Path(f"{name}.txt").write_text(table.to_string())
    table.style.format(precision=3, escape="latex").to_latex(f"{name}.tex", hrules=True)
    table.to_html(f"{name}.html")
    table.to_csv(f"{name}.csv")
    table.to_excel(f"{name}.xlsx")
flat = means.reset_index()
flat.to_markdown("flat.md")
flat.to_markdown("grid.txt", tablefmt="grid", index=False)
flat.to_json("flat.json", orient="records", indent=1)
runs.groupby(["data", "method"])[["accuracy", "f1_score"]].agg(["mean", "std"]).round(3).to_csv("agg.csv")
