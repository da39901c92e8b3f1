"""From a written prompt to the sounds, stresses and breaks that a correct reading has."""
