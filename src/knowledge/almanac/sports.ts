export const SPORTS = `
# tennis player, champion
Naomi Osaka|Coco Gauff|Iga Swiatek|Aryna Sabalenka|Ash Barty|Simona Halep|Sloane Stephens|Emma Raducanu|Ons Jabeur|Li Na
Serena Williams|Venus Williams|Maria Sharapova|Ana Ivanovic|Petra Kvitova|Elena Rybakina|Madison Keys|Elina Svitolina
Rafael Nadal/Rafa: King of Clay|Novak Djokovic|Roger Federer|Carlos Alcaraz|Jannik Sinner|Andy Murray|Daniil Medvedev
Frances Tiafoe|John Isner|Stan Wawrinka|Dominic Thiem|Casper Ruud|Kei Nishikori|Taylor Fritz
# basketball player, NBA star
LeBron James: Lakers; Cavaliers|Stephen Curry/Steph Curry: Warriors|Kevin Durant|Giannis Antetokounmpo: Bucks; Greek Freak
Nikola Jokic: Nuggets|Luka Doncic|Joel Embiid: 76ers|Jayson Tatum: Celtics|Kawhi Leonard|Kyrie Irving|James Harden|Trae Young
Ja Morant|Zion Williamson|Klay Thompson|Damian Lillard|Dwyane Wade: Heat|Carmelo Anthony/Melo|Kobe Bryant: Black Mamba
Yao Ming: Rockets|Jeremy Lin|Pau Gasol|Manu Ginobili|Dirk Nowitzki|Lamar Odom|Victor Wembanyama: Spurs|Steve Kerr: coach
# basketball player, WNBA star
Sue Bird: Storm|Diana Taurasi: Mercury|Brittney Griner|A'ja Wilson: Aces|Breanna Stewart: Liberty|Angel Reese|Maya Moore: Lynx
Sabrina Ionescu|Elena Delle Donne|Candace Parker|Lisa Leslie: Sparks|Sheryl Swoopes|Rebecca Lobo|Paige Bueckers|Dawn Staley: coach
# soccer player, star
Lionel Messi/Leo Messi: Argentina; Inter Miami|Cristiano Ronaldo: Portugal|Kylian Mbappe: France|Neymar: Brazil|Mo Salah: Egypt
Erling Haaland: Norway|Harry Kane|Luka Modric|Zlatan Ibrahimovic|Christian Pulisic|Marta: Brazil|Megan Rapinoe|Alex Morgan
Abby Wambach|Carli Lloyd|Mia Hamm|Hope Solo|Trinity Rodman|Rose Lavelle|Sam Kerr|Brandi Chastain|Ali Krieger|Tobin Heath
# football player, NFL star
Patrick Mahomes: Chiefs quarterback|Travis Kelce: Chiefs tight end|Tom Brady: Patriots quarterback|Eli Manning: Giants quarterback
Aaron Rodgers: quarterback|Lamar Jackson: Ravens quarterback|Josh Allen: Bills quarterback|Jalen Hurts: Eagles quarterback
Joe Burrow: Bengals quarterback|Dak Prescott: Cowboys quarterback|Tua Tagovailoa: quarterback|Drew Brees: Saints quarterback
Cam Newton|Tony Romo|Colin Kaepernick|Odell Beckham|Saquon Barkley|Rob Gronkowski/Gronk|J.J. Watt|Geno Smith
# baseball player, MLB star
Shohei Ohtani: Dodgers; Angels|Aaron Judge: Yankees|Mike Trout: Angels|Mookie Betts|Bryce Harper|Juan Soto|Ronald Acuna
Jose Altuve: Astros|Albert Pujols|Ichiro Suzuki: Mariners|David Ortiz/Big Papi: Red Sox|Derek Jeter|Mariano Rivera|Pete Alonso
Clayton Kershaw|Justin Verlander|Max Scherzer|Fernando Tatis|Yu Darvish|Robinson Cano|Buster Posey|Elly De La Cruz
# Olympic gymnast
Simone Biles|Suni Lee/Sunisa Lee|Aly Raisman|Gabby Douglas|Jordan Chiles|Laurie Hernandez|Nastia Liukin|Kerri Strug|Jade Carey
# Olympic gold medalist
Katie Ledecky: swimmer|Michael Phelps: swimmer|Ryan Lochte: swimmer|Dara Torres: swimmer|Caeleb Dressel: swimmer|Usain Bolt: sprinter
Allyson Felix: sprinter|Noah Lyles: sprinter|Sha'Carri Richardson: sprinter|Mo Farah: runner|Eliud Kipchoge: marathoner
Chloe Kim: snowboarder|Shaun White: snowboarder|Lindsey Vonn: skier|Mikaela Shiffrin: skier|Eileen Gu: skier|Bode Miller: skier
Nathan Chen: figure skater|Yuna Kim: figure skater|Tara Lipinski: figure skater|Apolo Ohno: speed skater|Tom Daley: diver
# golfer
Rory McIlroy|Jordan Spieth|Jon Rahm|Scottie Scheffler|Brooks Koepka|Nelly Korda|Lydia Ko|Michelle Wie|Inbee Park|Lorena Ochoa
# hockey player, NHL star
Alex Ovechkin: Capitals|Sidney Crosby: Penguins|Connor McDavid: Oilers|Auston Matthews: Maple Leafs|Jaromir Jagr|P.K. Subban
# racing driver
Lewis Hamilton: Formula One|Max Verstappen: Formula One|Lando Norris: Formula One|Danica Patrick|Bubba Wallace: NASCAR
# fighter
Ronda Rousey: UFC|Conor McGregor: UFC|Amanda Nunes: UFC|Laila Ali: boxer|Manny Pacquiao: boxer|Tyson Fury: boxer|Canelo Alvarez: boxer
`;
