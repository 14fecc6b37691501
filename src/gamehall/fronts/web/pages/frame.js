// `<time data-at="SECONDS">` is shown in the reader's own zone; with `data-day`, only its date.

export function showTimes() {
  for (const time of document.querySelectorAll("time[data-at]")) {
    const moment = new Date(time.dataset.at * 1000);
    const style = { dateStyle: "medium", timeStyle: "day" in time.dataset ? undefined : "short" };
    time.dateTime = moment.toISOString();
    time.textContent = moment.toLocaleString(document.documentElement.lang, style);
  }
}

showTimes();
