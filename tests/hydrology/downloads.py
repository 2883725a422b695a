"""Made-up downloads in the layout of NOAA's server."""

YEARS = "by duration for ARI (years):, 1,2,5,10,25,50,100,200,500,1000"
CHANCES = "by duration for AEP:, '1/2,'1/5,'1/10,'1/25,'1/50,'1/100,'1/200,'1/500,'1/1000"
DEPTHS = {
    "mean": [2.5, 3.1, 4.1, 4.9, 6.1, 6.9, 7.8, 9.0, 10.9, 12.5],
    "upper": [3.0, 3.8, 5.0, 6.0, 7.9, 9.2, 11.0, 12.6, 15.8, 18.5],
    "lower": [2.0, 2.5, 3.3, 3.9, 4.7, 5.2, 5.8, 6.1, 7.1, 7.9],
}


def download(bounds=DEPTHS, unit="inches", scale=1, annual=False, point=("42.1500", "-72.6000")):
    lines = [
        f"Point precipitation frequency estimates ({unit})",
        "NOAA Atlas 14 Volume 10 Version 3",
        f"Data type: Precipitation {'intensity' if '/' in unit else 'depth'}",
        f"Time series type: {'Annual maximum' if annual else 'Partial duration'}",
        "Location name (ESRI Maps): Exampleton, Massachusetts, USA",
        "Station Name: -",
        f"Latitude: {point[0]}°",
        f"Longitude: {point[1]}°",
    ]
    for bound in bounds:
        at = "" if bound == "mean" else f" AT {bound.upper()} BOUND OF 90% CONFIDENCE INTERVAL"
        lines += ["", f"PRECIPITATION FREQUENCY ESTIMATES{at}", CHANCES if annual else YEARS]
        for label, share in (("12-hr", 0.8), ("24-hr", 1), ("2-day", 1.2)):
            lines.append(f"{label}:, " + ",".join(f"{one * share * scale:.3f}" for one in DEPTHS[bound][annual:]))
    return "\n".join([*lines, "", "Date/time (GMT):  Mon Mar  2 14:00:00 2026", ""])
