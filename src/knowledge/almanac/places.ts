export const PLACES = `
# capital city
Astana: Kazakhstan|Juba: South Sudan|Naypyidaw: Myanmar|Dili: East Timor|Pristina: Kosovo|Podgorica: Montenegro|Kyiv: Ukraine|Mbabane: Eswatini|Abuja: Nigeria
Iqaluit: Nunavut|Nuuk: Greenland|Thimphu: Bhutan|Male: Maldives|Apia: Samoa|Suva: Fiji|Doha: Qatar|Sanaa: Yemen|Dodoma: Tanzania|Gitega: Burundi
# host city of the Olympics
Sochi: Winter 2014|Rio: Summer 2016|Pyeongchang: Winter 2018|Tokyo: Summer 2020|Beijing: Summer 2008, Winter 2022|Paris: Summer 2024|London: Summer 2012
Vancouver: Winter 2010|Turin/Torino: Winter 2006|Athens: Summer 2004|Nagano: Winter 1998|Sydney: Summer 2000|Atlanta: Summer 1996|Oslo: Winter 1952
# national park
Acadia: Maine|Arches: Utah; near Moab|Zion: Utah|Bryce Canyon: Utah|Denali: Alaska|Katmai: Alaska; bears|Joshua Tree: California|Saguaro: Arizona|Banff: Alberta
Big Bend: Texas|Isle Royale: Michigan|Mesa Verde: Colorado|Grand Teton: Wyoming|Haleakala: Maui|Badlands: South Dakota|Glacier: Montana|Crater Lake: Oregon
# airport code
LAX: Los Angeles|SFO: San Francisco|ORD: Chicago O'Hare|LGA: New York LaGuardia|JFK: New York|EWR: Newark|ATL: Atlanta|SEA: Seattle|DFW: Dallas|PDX: Portland
BOS: Boston Logan|DCA: Washington Reagan|IAD: Washington Dulles|MIA: Miami|MSP: Minneapolis|PHX: Phoenix|LHR: London Heathrow|CDG: Paris|YYZ: Toronto|SLC: Salt Lake City
# landmark
Burj Khalifa: Dubai skyscraper|The Shard: London skyscraper|High Line: Manhattan park|The Bean/Cloud Gate: Chicago sculpture|Petra: Jordan|Uluru: Australia
Angkor Wat: Cambodia temple|Machu Picchu: Inca citadel in Peru|Tulum: Maya ruins in Mexico|Sagrada Familia: Gaudi church in Barcelona|Citi Field: Mets ballpark
# college or university
Howard: Washington HBCU|Spelman: Atlanta HBCU for women|Morehouse: Atlanta HBCU|Fisk: Nashville HBCU|Elon: North Carolina|Emory: Atlanta|Tulane: New Orleans
Rice: Houston; Owls|Baylor: Waco; Bears|Gonzaga: Spokane|Oberlin: Ohio|Reed: Portland|Tufts: Medford|Drexel: Philadelphia|UConn: Storrs; Huskies|RISD: Providence design
# sports team
Kraken: Seattle NHL|Golden Knights: Las Vegas NHL|Guardians: Cleveland MLB|Commanders: Washington NFL|Pelicans: New Orleans NBA|Thunder: Oklahoma City NBA
Aces: Las Vegas WNBA|Liberty: New York WNBA|Lynx: Minnesota WNBA|Storm: Seattle WNBA|Sky: Chicago WNBA|Fever: Indiana WNBA|Sparks: Los Angeles WNBA
Mystics: Washington WNBA|Dream: Atlanta WNBA|Mercury: Phoenix WNBA|Galaxy: Los Angeles MLS|Sounders: Seattle MLS|Timbers: Portland MLS|Arsenal: London soccer
`;
