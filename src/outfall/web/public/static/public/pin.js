// The pin, from the phone's location or a tap on the map. The map's library is fetched only when it is wanted.
const STEPS_PER_DEGREE = 1e7;
const NAMED_FROM_ZOOM = 18;
const MOST_STREETS = 6;
const FEET_PER_METER = 3.28;

const ask = async (url, query) => (await fetch(`${url}?${new URLSearchParams(query)}`)).json();

function unpacked(steps) {
  let [x, y] = [0, 0];
  return Array.from({ length: steps.length / 2 }, (_, at) => [(y += steps[2 * at + 1]) / STEPS_PER_DEGREE, (x += steps[2 * at]) / STEPS_PER_DEGREE]);
}

// With no base map, the outlines of lots show where the streets run.
function drawLots(map, url, note) {
  const layer = L.layerGroup().addTo(map);
  let latest;
  map.on("moveend", async () => {
    const zoom = map.getZoom();
    const asked = (latest = ask(url, { box: map.getBounds().pad(0.2).toBBoxString(), zoom }).catch(() => ({})));
    const { lots = [], crowded } = await asked;
    if (asked !== latest) return;
    layer.clearLayers();
    note.textContent = crowded ? "Zoom in to see the lots." : `Tap where it is.${zoom < NAMED_FROM_ZOOM ? " Zoom in for house numbers." : ""}`;
    const streets = new Map();
    const name = (spot, textContent, className) => {
      const content = Object.assign(document.createElement("span"), { textContent });
      L.tooltip(spot, { content, permanent: true, direction: "center", className }).addTo(layer);
    };
    for (const [address, lon, lat, lines] of lots) {
      const look = { color: "#808a86", weight: 1, fillColor: "#fff", fillOpacity: 1, interactive: false };
      (lines.length ? L.polygon(lines.map(unpacked), look) : L.circleMarker([lat, lon], { ...look, radius: 4 })).addTo(layer);
      const [, number, street] = address.match(/^(\d\S*)?\s*(.*)$/s);
      if (number && zoom >= NAMED_FROM_ZOOM) name([lat, lon], number, "lot-name");
      if (street && map.getBounds().contains([lat, lon])) streets.set(street, [...(streets.get(street) ?? []), [lat, lon]]);
    }
    const longest = [...streets].sort((one, other) => other[1].length - one[1].length).slice(0, MOST_STREETS);
    for (const [street, spots] of longest) name(L.latLngBounds(spots).getCenter(), street, "lot-name street-name");
  });
}

export function offerPin(form) {
  const part = (name) => form.querySelector(`[data-${name}]`);
  const { lat, lon, address } = form.elements;
  const say = (text) => (part("pin-note").textContent = text);
  let map, marker;

  function put(spot, text) {
    [lat.value, lon.value] = spot ? spot.map((degrees) => degrees.toFixed(6)) : ["", ""];
    part("unpin").hidden = !spot;
    address.required = !spot;
    say(text);
    marker?.remove();
    if (map && spot) marker = L.circleMarker(spot, { pane: "popupPane", radius: 9, color: "#fff", weight: 3, fillColor: "#9c2a1e", fillOpacity: 1, interactive: false }).addTo(map);
  }
  const pinned = () => (lat.value && lon.value && isFinite(lat.value) && isFinite(lon.value) ? [+lat.value, +lon.value] : null);

  async function makeMap(setup) {
    if (!window.L) await new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src: part("open-map").dataset.leaflet, onload, onerror })));
    if (map) return;
    const { tiles } = setup;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    part("map-frame").hidden = false;
    map = L.map(form.querySelector(".pin-map"), { minZoom: tiles ? 3 : 14, maxZoom: 20, attributionControl: false, scrollWheelZoom: false, zoomAnimation: !still });
    part("map-note").textContent = "Tap where it is.";
    if (tiles) {
      L.control.attribution({ prefix: false }).addTo(map);
      L.tileLayer(tiles.url, { attribution: tiles.credit, maxNativeZoom: tiles.deepest, maxZoom: 20, referrerPolicy: "origin" })
        .on("tileerror", () => (part("map-note").textContent = "The map did not load. Give an address instead."))
        .addTo(map);
    } else drawLots(map, setup.lots, part("map-note"));
    const drop = (spot) => put([spot.lat, spot.wrap().lng], "The pin is set.");
    map.on("click", (event) => drop(event.latlng));
    map.on("keypress", ({ originalEvent: key }) => key.key === "Enter" && key.target === map.getContainer() && drop(map.getCenter()));
  }

  async function showMap() {
    const setup = JSON.parse(document.querySelector("#map-setup").textContent);
    const start = pinned() ? { lat: +lat.value, lon: +lon.value, found: true } : await ask(setup.start, { address: address.value });
    await makeMap(setup);
    if (start.lat === null) map.fitWorld();
    else map.setView([start.lat, start.lon], start.found ? NAMED_FROM_ZOOM : setup.tiles ? 13 : 16, { animate: false });
    put(pinned(), part("pin-note").textContent);
  }

  part("locate").addEventListener("click", () => {
    say("Finding you…");
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => {
        put([coords.latitude, coords.longitude], `The pin is where you are, within about ${Math.ceil((coords.accuracy * FEET_PER_METER) / 10) * 10} feet.`);
        if (part("open-map")) showMap().catch(() => {});
      },
      () => say("Your phone did not give its location. Type an address below."),
      { enableHighAccuracy: true, timeout: 12000, maximumAge: 30000 },
    );
  });
  part("open-map")?.addEventListener("click", () => showMap().catch(() => say("The map did not load. Type an address below.")));
  part("unpin").addEventListener("click", () => {
    put(null, "The pin is removed.");
    address.focus();
  });
  part("ways").hidden = false;
  part("locate").hidden = !(isSecureContext && navigator.geolocation);
  put(pinned(), pinned() ? "The pin is set." : "");
}
