import{a as o,b as r,c as m}from"./chunk-4VO2MSGO.js";import"./app-4UNG52I4.js";export{r as handoutButton,o as openHandout,m as openHandouts};
