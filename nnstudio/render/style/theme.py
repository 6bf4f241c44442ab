"""The colours of the window and its figures."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Theme:
    window: str
    card: str
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    accent_soft: str
    danger: str
    danger_soft: str
    warning_soft: str
    warning_border: str
    cell: str
    positive: str
    negative: str
    # After the palettes of Okabe and Ito and of Paul Tol, which colour-blind readers can tell apart.
    series: tuple[str, ...]
    dark: bool

    def series_colour(self, index: int) -> str:
        return self.series[index % len(self.series)]


LIGHT = Theme(
    window="#f4f5f7",
    card="#ffffff",
    border="#dde1e6",
    text="#1c2430",
    muted="#667085",
    accent="#2563eb",
    on_accent="#ffffff",
    accent_soft="#e8effd",
    danger="#d92d20",
    danger_soft="#fdecea",
    warning_soft="#fff7e6",
    warning_border="#f3d19c",
    cell="#eceff3",
    positive="#0072b2",
    negative="#e08214",
    series=(
        *("#0072b2", "#e08214", "#009e73", "#cc79a7", "#56b4e9"),
        *("#882255", "#999933", "#332288", "#8c510a", "#4d5562"),
    ),
    dark=False,
)

DARK = Theme(
    window="#14171c",
    card="#1e232b",
    border="#353c48",
    text="#e7eaf0",
    muted="#9aa4b5",
    accent="#6ea0ff",
    on_accent="#0d1526",
    accent_soft="#22324f",
    danger="#ff8579",
    danger_soft="#42252a",
    warning_soft="#372f1c",
    warning_border="#7a6230",
    cell="#2c333e",
    positive="#3fa3e0",
    negative="#f29d38",
    series=(
        *("#3fa3e0", "#f29d38", "#2dc49a", "#e39ac4", "#a9def9"),
        *("#d4587f", "#d6d35c", "#9585f0", "#b98a5a", "#c5ccd8"),
    ),
    dark=True,
)
