export const FICTION = `
# animated film
Frozen: Disney; sisters Elsa and Anna; snowman Olaf; reindeer Sven; Kristoff; prince Hans; kingdom Arendelle; song Let It Go
Encanto: Disney; Colombia; Madrigal family; Mirabel, Luisa, Isabela and Abuela; song We Don't Talk About Bruno
Moana: Disney; Polynesian heroine; demigod Maui; rooster Heihei; pig Pua; song How Far I'll Go|Tangled: Disney; Rapunzel; Flynn Rider
Coco: Pixar; Day of the Dead; boy Miguel; dog Dante; song Remember Me|Luca: Pixar; sea monster; Italy|Soul: Pixar; jazz pianist Joe
Inside Out: Pixar; girl Riley; emotions Joy, Sadness, Anger, Fear, Disgust, Envy, Ennui and Anxiety; Bing Bong|Brave: Pixar; princess Merida
Ratatouille: Pixar; rat chef Remy; critic Anton Ego|Up: Pixar; Carl, Ellie and Russell; dog Dug|WALL-E: Pixar; robot; love Eve
Finding Nemo: Pixar; clownfish Marlin; blue tang Dory|Cars: Pixar; Lightning McQueen; tow truck Mater|Turning Red: Pixar; panda Mei
Toy Story: Pixar; Woody, Buzz, Jessie, Rex, Hamm, Forky and Bo Peep; boy Andy; bully Sid|The Incredibles: Pixar; Parr family; designer Edna Mode
The Lion King: Disney; Simba, Nala, Mufasa and Scar; meerkat Timon; warthog Pumbaa; Rafiki; Zazu|Zootopia: Disney; rabbit Judy Hopps; sloth Flash
Aladdin: Disney; monkey Abu; parrot Iago; villain Jafar; princess Jasmine; tiger Rajah|Mulan: Disney; dragon Mushu|Big Hero 6: Hiro; robot Baymax
The Little Mermaid: Disney; Ariel; prince Eric; sea witch Ursula; crab Sebastian|Lilo and Stitch: Disney; Hawaii; ohana; sister Nani
The Princess and the Frog: Disney; Tiana; prince Naveen|Raya and the Last Dragon: Disney; dragon Sisu|Shrek: ogre; princess Fiona; Donkey
Despicable Me: Gru; Minions; Agnes, Edith and Margo|Kung Fu Panda: Po; master Shifu|Ice Age: sloth Sid; Scrat; Manny|Rio: macaw Blu
Spirited Away: Miyazaki; Chihiro|My Neighbor Totoro: Miyazaki|Ponyo: Miyazaki|Into the Spider-Verse: Miles Morales; Gwen Stacy
# Best Picture Oscar winner, film
Argo: 2012; Ben Affleck; Iran|Birdman: 2014|Spotlight: 2015|Moonlight: 2016|The Shape of Water: 2017|Green Book: 2018|Parasite: 2019; Korea
Nomadland: 2020; Frances McDormand as Fern|CODA: 2021; deaf family|Oppenheimer: 2023|Anora: 2024|The Artist: 2011; dog Uggie|Crash: 2005
# film series
Star Wars: Rey, Finn, Poe Dameron and Kylo Ren; Jedi; Sith; Yoda; Leia; Han Solo; Lando; Ewok; planets Endor, Hoth, Naboo and Tatooine
The Mandalorian: Grogu, called Baby Yoda; Din Djarin; Boba Fett; Ahsoka Tano|Avatar: Na'vi; moon Pandora; Neytiri; Jake Sully
Black Panther: Wakanda; T'Challa; Shuri; Okoye; Nakia; vibranium|Guardians of the Galaxy: tree Groot; raccoon Rocket; Gamora; Drax; Star-Lord
The Avengers: Marvel; Thor, Hulk, Iron Man and Hawkeye; villains Thanos, Loki and Ultron; Endgame|Dune: Paul Atreides; Arrakis; spice; Chani; Fremen
Harry Potter: Hogwarts; Ron, Hermione, Ginny, Luna Lovegood, Draco Malfoy, Severus Snape, Albus Dumbledore, Hagrid; elf Dobby; owl Hedwig
The Hunger Games: Katniss Everdeen; Peeta; Gale; Rue; Prim; Effie; nation Panem|Twilight: Bella Swan; Edward Cullen; Jacob; Esme; Forks
The Lord of the Rings: Frodo, Sam, Gandalf, Aragorn, Arwen, Eowyn, Legolas, Gimli, Elrond, Sauron; Ent; Orc; Shire; Mordor; Rohan
Mean Girls: Cady Heron; Regina George; Plastics; fetch|Legally Blonde: Elle Woods|Knives Out: detective Benoit Blanc; Glass Onion
# TV series, show
Game of Thrones: HBO; Westeros; Ned, Arya, Sansa, Bran and Robb Stark; Jon Snow; Cersei and Tyrion Lannister; Daenerys; Hodor; Theon
Succession: HBO; Roy family; Logan, Kendall, Shiv and Roman; cousin Greg|The White Lotus: HBO; resort|Euphoria: HBO; Rue; Jules|Veep: HBO; Selina Meyer
Ted Lasso: Apple; soccer coach; AFC Richmond; Roy Kent; Keeley; Nate|Severance: Apple; Lumon; innie and outie; Helly|The Bear: chef Carmy; Sydney
Stranger Things: Netflix; Eleven; Hawkins; Upside Down; Eggo; Vecna|Bridgerton: Netflix; Lady Whistledown; Daphne; Eloise|Squid Game: Netflix; Korea
Ozark: Netflix; Byrde family|Narcos: Netflix; Pablo Escobar|The Crown: Netflix|Beef: Netflix|Schitt's Creek: Rose family; Moira, Alexis, David; Stevie
Breaking Bad: AMC; Walter White; Jesse Pinkman; Skyler; Gus Fring; lawyer Saul Goodman|Mad Men: AMC; Don Draper; Peggy Olson; Joan
The Office: Dunder Mifflin; Scranton; Michael Scott; Pam, Jim, Dwight, Erin, Oscar, Toby, Angela|Parks and Recreation: Pawnee; Leslie Knope; Ron Swanson
The Good Place: Eleanor, Chidi, Tahani and Janet|Abbott Elementary: Janine; principal Ava|Killing Eve: Villanelle|Downton Abbey: Crawley; Cora; Edith
The Simpsons: Homer, Marge, Bart, Lisa; Ned Flanders; bartender Moe; clerk Apu; bus driver Otto; teacher Edna; Selma; grandpa Abe
Bob's Burgers: Belcher family; Linda, Tina, Gene and Louise|Family Guy: Griffin; Lois, Meg, Stewie and Brian|Futurama: Fry, Leela and Bender
SpongeBob SquarePants: Bikini Bottom; Patrick; Squidward; Mr. Krabs; snail Gary|Bluey: Australian heeler; Bingo, Bandit and Chilli|Peppa Pig|Paw Patrol
Avatar The Last Airbender: Aang, Katara, Sokka, Toph, Zuko and Iroh; bison Appa; Korra|Rick and Morty|Naruto: anime; ninja|Sailor Moon: anime
# Broadway musical
Hamilton: Aaron Burr; Eliza, Angelica and Peggy Schuyler; song My Shot|Wicked: Elphaba; Glinda; Oz; song Defying Gravity|Dear Evan Hansen
Hadestown: Orpheus and Eurydice|Six: wives of Henry VIII|Rent: Mimi; song Seasons of Love|Kinky Boots: Lola|In the Heights: Usnavi|Avenue Q
# video game
Super Mario: Nintendo; Luigi; princess Peach; dinosaur Yoshi; Bowser; Toad; Wario; Koopa; Goomba|The Legend of Zelda: Link; Hyrule; Ganon; ocarina
Pokemon: Ash Ketchum; Pikachu; Eevee; Snorlax; Charizard; Mew|Minecraft: blocks; Creeper; Steve; Nether|Fortnite: Epic; battle royale|Roblox
Animal Crossing: Tom Nook; Isabelle|The Sims: Simlish|Halo: Master Chief; Cortana|Among Us: impostor; sus|Elden Ring|Skyrim|Portal|Tetris|Myst
Sonic the Hedgehog: Sega; Tails; Knuckles|Tomb Raider: Lara Croft|Metroid: Samus Aran|Street Fighter: Ryu; Ken; Chun-Li|Wordle: five letters|Candy Crush
`;
