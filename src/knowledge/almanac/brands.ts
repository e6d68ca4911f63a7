export const BRANDS = `
# app or website
TikTok: short videos; ByteDance|Instagram/Insta: photo sharing; Reels; Stories|Snapchat: disappearing photos; ghost logo|Reddit: AMA; upvotes; karma
Pinterest: boards; pins|Tumblr: blogs|Twitch: game streaming|Discord: chat servers|Slack: workplace messaging|Zoom: video meetings|Bluesky: social
Threads: Meta|WhatsApp: messaging|Signal: encrypted messaging|LinkedIn: professional networking|Substack: newsletters|Patreon: creators|Vimeo: video
Venmo: payment|Zelle: payment|PayPal: payment|Cash App: payment|Etsy: crafts; handmade marketplace|eBay: auctions|Temu: shopping|Shein: fast fashion
Uber: ride share|Lyft: ride share|Waze: navigation|Waymo: self-driving taxis|DoorDash: food delivery|Grubhub: food delivery|Instacart: grocery delivery
Airbnb: home rental|Vrbo: vacation rental|Kayak: travel|Orbitz: travel|Yelp: reviews|Resy: restaurant reservations|Zillow: real estate|Redfin: real estate
Tinder: dating; swipe right|Bumble: dating|Hinge: dating|Grindr: gay dating|OkCupid: dating|Duolingo: language learning; owl Duo|Babbel: language learning
Spotify: music streaming; Wrapped|Pandora: music streaming|Tidal: music streaming|Shazam: song identifying|Audible: audiobooks|Goodreads: books
Hulu: streaming|Netflix: streaming|Peacock: NBC streaming|Tubi: streaming|Roku: streaming device|IMDb: film database|Letterboxd: film reviews|Quora: questions
Strava: running|Calm: meditation|Noom: diet|Canva: design|GitHub: code|Dropbox: cloud storage|Giphy: GIFs|Imgur: images|GoFundMe: crowdfunding
ChatGPT: OpenAI chatbot|Siri: Apple voice assistant|Alexa: Amazon voice assistant; Echo|Gemini: Google chatbot|Bing: Microsoft search|Meta: Facebook parent
# electronics or appliance brand, maker
Acer: laptop|Asus: laptop|Lenovo: ThinkPad laptop|Dell: computer|Nvidia: graphics chips|AMD: chips|Intel: chips|Sonos: speakers|Bose: headphones
GoPro: action camera|Fitbit: fitness tracker|Garmin: GPS|Oura: smart ring|Nest: thermostat|Roomba: robot vacuum|Dyson: vacuum|Epson: printer|Vizio: TV
AirPods: Apple earbuds|AirTag: Apple tracker|Pixel: Google phone|Galaxy: Samsung phone|Kindle: Amazon e-reader|Switch: Nintendo console|Oculus: VR headset
Peloton: exercise bike|Keurig: coffee pods|Nespresso: coffee pods|Instant Pot: pressure cooker|Vitamix: blender|Oxo: kitchen tools|Brita: water filter
# car make and its models
Tesla: electric; Model S; Cybertruck|Rivian: electric truck|Lucid: electric|Kia: Soul, Rio, Sorento, Sportage, Optima, Telluride, Niro, Forte, Sedona
Hyundai: Elantra, Sonata, Tucson, Kona, Ioniq, Santa Fe|Nissan: Altima, Sentra, Leaf, Rogue, Maxima, Murano, Versa|Mazda: Miata|Audi: e-tron; four rings
Toyota: Camry, Corolla, Prius, Sienna, Tacoma, Tundra, Yaris, Supra|Honda: Civic, Accord, Odyssey, Pilot, Fit|Subaru: Outback, Forester, Impreza, Crosstrek
Chevrolet/Chevy: Bolt, Volt, Malibu, Tahoe, Impala, Camaro, Equinox, Silverado|Ford: Bronco, Mustang, Escape, Fiesta, Focus, Edge|Volkswagen: Jetta, Passat, Golf, Tiguan
# food or drink brand
LaCroix: sparkling water|Bubly: sparkling water|Topo Chico: mineral water|Dasani: bottled water|Evian: bottled water|Fiji: bottled water|Oatly: oat milk
White Claw: hard seltzer|Red Bull: energy drink|Celsius: energy drink|Tazo: tea|Illy: coffee|Peet's: coffee|Modelo: beer|Tito's: vodka|Aperol: spritz
Chobani: Greek yogurt|Fage: Greek yogurt|Oikos: Greek yogurt|Sabra: hummus|Nutella: hazelnut spread|Cholula: hot sauce|Goya: beans|Rao's: pasta sauce
Takis: rolled tortilla chips|Pocky: Japanese biscuit sticks|Haribo: gummy bears|Clif: energy bar|Kind: snack bar|Luna: snack bar|Talenti: gelato|Annie's: mac and cheese
# store or restaurant chain
Aldi: German supermarket|Lidl: German supermarket|Trader Joe's: grocery|Costco: warehouse; Kirkland|Wawa: convenience|IKEA: Swedish furniture|REI: outdoor gear
Sephora: cosmetics|Ulta: cosmetics|Zara: Spanish fashion|Uniqlo: Japanese clothing|Aerie: lingerie|Petco: pets|Chewy: pets|Wayfair: furniture|West Elm: furniture
Chipotle: burritos|Qdoba: burritos|Panera: bakery|Sweetgreen: salads|Cava: Mediterranean|Shake Shack: burgers|In-N-Out: burgers|Popeyes: chicken|Nando's: chicken
# clothing, beauty or outdoor brand
Lululemon: yoga pants|Athleta: activewear|Spanx: shapewear|Skims: shapewear|Patagonia: fleece|Crocs: foam clogs|Ugg: sheepskin boots|Hoka: running shoes
Asics: running shoes|Teva: sandals|Vans: skate shoes|Toms: shoes|Allbirds: wool shoes|Fila: sportswear|Warby Parker: eyeglasses|Yeti: coolers|Nalgene: water bottle
OPI: nail polish|Essie: nail polish|Fenty: makeup|Glossier: makeup|NARS: makeup|NYX: makeup|CeraVe: skin care|Aveeno: skin care|Olay: skin care|Aveda: hair care|EOS: lip balm
`;
