export const VOCABULARY = `
# food, dish
acai: berry in a smoothie bowl|aioli: garlic mayonnaise|arepa: Colombian or Venezuelan corn cake|banh mi: Vietnamese sandwich on a baguette
bao: Chinese steamed bun|bibimbap: Korean mixed rice bowl|birria: Mexican stewed meat for tacos|biryani: South Asian spiced rice|bulgogi: Korean grilled beef
burrata: creamy Italian cheese|carnitas: Mexican braised pork|ceviche: raw fish cured in citrus|chaat: Indian street snack|chana: Indian chickpeas
churro: fried dough stick with cinnamon sugar|congee: Asian rice porridge|cotija: crumbly Mexican cheese|cronut: croissant and doughnut hybrid pastry
dal: Indian lentil stew|dashi: Japanese soup stock|dosa: South Indian crepe|edamame: soybeans in the pod|elote: Mexican grilled street corn|enoki: thin white mushroom
empanada: Latin American filled turnover|farro: ancient wheat grain|fufu: West African pounded starch|gochujang: Korean chili paste|gyoza: Japanese dumpling
halloumi: Cypriot grilling cheese|harissa: North African chili paste|injera: spongy Ethiopian flatbread made of teff|jollof: West African rice
katsu: Japanese breaded cutlet|kimchi: Korean fermented cabbage|korma: mild creamy curry|labneh: Middle Eastern strained yogurt|laksa: Malaysian noodle soup
lumpia: Filipino spring roll|adobo: Filipino vinegar stew|masa: corn dough for tortillas and tamales|mochi: Japanese chewy rice cake|momo: Tibetan or Nepali dumpling
naan: tandoor flatbread|nigiri: sushi of fish on rice|nori: seaweed sushi wrap|omakase: chef's choice sushi meal|onigiri: Japanese rice ball|pad thai: stir-fried noodles
pakora: Indian fritter|paneer: Indian fresh cheese|panko: Japanese bread crumbs|pho: Vietnamese noodle soup|poke: Hawaiian raw fish bowl|ponzu: citrus soy sauce
poutine: Quebec fries with curds and gravy|pozole: Mexican hominy stew|pupusa: Salvadoran stuffed griddle cake|queso: melted cheese dip|quinoa: Andean grain
raita: Indian yogurt condiment|ramen: Japanese noodle soup|roti: South Asian flatbread|saag: Indian spinach or greens|samosa: Indian triangular fried pastry
satay: Southeast Asian skewered meat|seitan: wheat gluten meat substitute|shakshuka: eggs poached in tomato sauce|shawarma: Middle Eastern spit-roasted meat
soba: buckwheat noodle|sriracha: hot chili sauce with a rooster on the bottle|tagine: Moroccan stew and its pot|tempeh: fermented soybean cake|tikka: Indian marinated chunks
tzatziki: Greek yogurt and cucumber sauce|ube: purple Filipino yam|udon: thick Japanese wheat noodle|umami: savory fifth taste|unagi: sushi eel|uni: sushi sea urchin
wagyu: marbled Japanese beef|yuzu: Japanese citrus|zaatar: Middle Eastern spice blend with sumac|aloo: potato in Indian cooking|asada: grilled, as carne|zoodles: zucchini noodles
# drink
boba: bubble tea with tapioca pearls|chai: spiced tea|cold brew: steeped coffee|cortado: espresso with equal milk|horchata: Mexican rice and cinnamon beverage
kombucha: fermented tea|lassi: Indian yogurt beverage, often mango|matcha: powdered green tea|mezcal: smoky agave liquor|mocktail: nonalcoholic cocktail
negroni: gin, vermouth and Campari cocktail|paloma: tequila and grapefruit cocktail|soju: Korean liquor|oat milk: dairy alternative|flat white: espresso with microfoam
# slang
bae: sweetheart|bestie: closest friend|rizz: charisma, charm|stan: obsessive superfan|tea: gossip|shade: subtle insult|cap: lie|no cap: for real, honestly
glow up: transformation for the better|flex: boast, show off|fam: close friends|inspo: inspiration|merch: fan goods sold at a concert|deets: details|sesh: session
cred: reputation, credibility|bop/banger: catchy great song|drip: stylish outfit|fit: outfit|ick: sudden turnoff in dating|simp: overly devoted admirer|noob/newb: novice gamer
dad bod: soft male physique|dad joke: corny pun|man bun: male topknot hairstyle|side eye: skeptical disapproving glance|hot take: provocative opinion|mic drop: triumphant ending gesture
humblebrag: boast disguised as modesty|side hustle: second job|staycation: holiday at home|situationship: undefined romance|meet cute: rom-com first encounter
bromance: close male friendship|frenemy: friendly rival|nepo baby: celebrity's child with a career boost|me time: period of self-care|life hack: clever time-saving tip
# adjective, slang
sus: suspicious, shady|lit: exciting, amazing|extra: over the top, dramatic|salty: bitter, resentful|basic: unoriginally mainstream|mid: mediocre|bougie: fancy, upscale
hangry: irritable from hunger|cringe: embarrassing, awkward|adorbs: very cute|sketch: dodgy|swole: very muscular|shook: stunned, rattled|meta: self-referential|jelly: envious
delulu: delusional|low-key: understated, somewhat|janky: of poor quality|on fleek: perfectly styled|woke: socially aware|totes: completely|obvi: clearly|meh: unimpressive
# verb, slang
ghost: cut off all contact without explanation|yeet: throw hard, hurl|slay: do extremely well|ship: root for a fictional couple|dox: publish private details online
doomscroll: keep reading bad news online|mansplain: explain condescendingly to a woman|catfish: deceive with a fake online profile|gaslight: make someone doubt their sanity
binge: watch many episodes at once|photobomb: intrude on a picture|unfriend: drop on Facebook|retweet: share on Twitter|rage quit: leave a game in anger|pwn: defeat utterly in gaming
nerf: weaken in a video game update|respawn: come back to life in a video game|unmute: turn the microphone on in a video call|upvote: approve on Reddit|upcycle: reuse creatively|adult: act responsibly
# internet and technology term
emoji: small pictograph in a text|meme: viral captioned image|selfie: photo of oneself|hashtag: label with a pound sign|vlog: video diary|podcast: audio show to download
avatar: online persona image|bot: automated account|troll: online provocateur|clickbait: sensational headline|paywall: barrier for nonsubscribers|captcha: test to prove one is human
deepfake: AI-made false video|bitcoin: cryptocurrency|blockchain: crypto ledger|esports: competitive video gaming|emote: gamer's animated gesture|influencer: social media promoter
listicle: article as a numbered list|webinar: online seminar|hotspot: Wi-Fi access point|dongle: small plug-in adapter|airdrop: wireless Apple file transfer|e-bike: battery-assisted cycle
vape/e-cig: electronic cigarette|finsta: secret second Instagram account|subreddit: Reddit forum|fanfic: stories by devotees|cosplay: dressing as a character|speedrun: fastest game completion
# culture and identity term
anime: Japanese animation|manga: Japanese comics|K-pop: Korean music genre|K-drama: Korean TV series|reggaeton: Puerto Rican dance music|Afrobeats: West African pop|lo-fi: mellow study music
enby: nonbinary person|cis: not transgender|ace: asexual|aro: aromantic|pan: attracted to all genders|ally: supporter of the LGBTQ community|deadname: trans person's former name|Latinx/Latine: gender-neutral Hispanic
Gen Z/zoomers: cohort after millennials|desi: of the South Asian diaspora|hygge: Danish coziness|Diwali: Hindu festival of lights|Holi: Hindu festival of colors|Eid: Muslim festival ending Ramadan
iftar: meal ending a Ramadan fast|Nowruz: Persian New Year|Juneteenth: emancipation holiday|hijab: Muslim head scarf|durag: cloth cap for waves|locs: ropelike hairstyle|ombre: gradient hair color
athleisure: gym clothes as casual wear|jorts: denim shorts|skort: skirt and shorts hybrid|onesie: one-piece garment|romper: one-piece shorts outfit|mani-pedi: nail salon treatment
keto: low-carb high-fat diet|paleo: caveman diet|barre: ballet-inspired workout|Zumba: Latin dance fitness|burpee: squat thrust exercise|asana: yoga pose|pickleball: paddle sport with a kitchen
doula: childbirth helper|axolotl: Mexican salamander|quokka: smiling Australian marsupial|labradoodle: retriever and poodle cross|escape room: puzzle attraction|parkour: urban obstacle running
`;
