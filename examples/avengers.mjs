import { Avenger } from "ogrefall";

new Avenger("Iron Man", 15, "I am Iron Man!").fight(new Avenger("Hulk", 25, "Hulk Smash!"));
