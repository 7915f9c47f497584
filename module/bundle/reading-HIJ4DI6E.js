import{a as o,b as r,c as m}from"./chunk-663MTVUU.js";import"./app-XAMJXX7B.js";export{r as handoutButton,o as openHandout,m as openHandouts};
