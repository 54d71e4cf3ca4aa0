"""Opens pages of notebooks in a browser, and looks at each chart's pixels. Arguments: HTML files or addresses."""

import io
import shutil
import sys
from pathlib import Path

from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

OUTPUT = ":is(.jp-OutputArea-output, .output_subarea)"
FIRST_SERIES = (0x0B, 0x62, 0xA4)
FEWEST_PIXELS = 20


def blue_pixels(png: bytes) -> int:
    pixels = Image.open(io.BytesIO(png)).convert("RGB").getdata()
    return sum(all(abs(a - b) < 40 for a, b in zip(pixel, FIRST_SERIES)) for pixel in pixels)


def look(browser: webdriver.Chrome, page: str) -> None:
    browser.get(page if page.startswith("http") else Path(page).resolve().as_uri())
    wait = WebDriverWait(browser, 60)
    charts = wait.until(lambda _: browser.find_elements(By.CSS_SELECTOR, f"{OUTPUT} img"), f"{page} shows no chart")
    if page.startswith("http"):
        wait.until(lambda _: browser.find_elements(By.CSS_SELECTOR, f"{OUTPUT} td"), f"{page} shows no table")
    for number, chart in enumerate(charts, 1):
        wait.until(lambda _: blue_pixels(chart.screenshot_as_png) >= FEWEST_PIXELS, f"chart {number} of {page} is blank")
    print(page.split("?")[0].rsplit("/", 1)[1], len(charts), "charts", flush=True)


def main() -> None:
    options = webdriver.ChromeOptions()
    for option in ["--headless", "--no-sandbox", "--window-size=1280,5000", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]:
        options.add_argument(option)
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as browser:
        for page in sys.argv[1:]:
            look(browser, page)


main()
