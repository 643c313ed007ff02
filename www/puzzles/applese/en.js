// The generators of water and fire, in English.

export const english = {
  "style.mixed": "Mixed terrain",
  "style.corridors": "Corridors",
  "style.caves": "Caves",
  "style.bands": "Bands of pool and lava",
};
