import{Q as j,V as k,d as l,f as x,l as h,p as v,t as w,v as S}from"./app-IVJIBDF3.js";var T=new CSSStyleSheet;T.replaceSync(`.after-action.after-action{display:grid;grid-template-columns:minmax(0,1fr);gap:1em;overflow-wrap:anywhere;font-variant-numeric:tabular-nums;:is(h2,h3,p,ul){margin:0;padding:0;list-style:none}hgroup{text-align:center}h2{font:1.9em/1.2 var(--display)}h3,>details>summary{color:var(--brass);font:1.1em var(--display);letter-spacing:0;text-transform:none}summary{padding:.3em 0;color:var(--text);cursor:pointer}summary small{white-space:nowrap}small,hgroup p,.moments p{color:var(--muted);font:.85rem/1.35 system-ui,sans-serif}.players{color:var(--players)}.enemies{color:var(--enemies)}.neutral{color:var(--neutral)}.plot{display:flex;gap:.7em;overflow-x:auto}.column{flex:1;text-align:center;white-space:nowrap}.piles{display:flex;box-sizing:border-box;align-items:end;justify-content:center;gap:2px;height:12em;padding-top:1.4em;border-bottom:1px solid var(--line)}.pile{position:relative;display:flex;flex:1;flex-direction:column-reverse;min-width:1.1em;max-width:3em;b{position:absolute;inset:auto -1em 100%;font-size:.75em}i{box-shadow:inset 0 1px var(--night)}}.legend{display:flex;flex-wrap:wrap;justify-content:center;gap:.2em 1.1em;margin-top:.4em;i{display:inline-block;width:.75em;height:.75em;border-radius:2px}}i{-webkit-print-color-adjust:exact;print-color-adjust:exact;forced-color-adjust:none}table{width:100%;border-collapse:collapse}:is(th,td){padding:.3em .4em;border-bottom:1px solid var(--line);font-size:1em;font-weight:400;letter-spacing:0;text-align:right;text-transform:none;overflow-wrap:normal;&:first-child{text-align:left;overflow-wrap:anywhere}}.moments li{display:flex;align-items:start;justify-content:space-between;gap:.6em;padding:.2em 0;border-bottom:1px solid var(--line);p{padding:0 0 .3em 1em}button{flex:none}}}
`);document.adoptedStyleSheets.push(T);var H="default-src 'none'; style-src 'unsafe-inline'",A="body{max-width:48em;margin:auto;padding:1.5em 1em;background:var(--night);color:var(--text);font:15px/1.35 system-ui,sans-serif}";function z(e){let n=document.adoptedStyleSheets.flatMap(({cssRules:r})=>[...r]).filter(r=>r instanceof CSSStyleRule&&r.selectorText.includes(".after-action")),t=[A,...n.map(({cssText:r})=>r)].join(`
`),o=getComputedStyle(e);return`:root{color-scheme:dark;${[...new Set(t.match(/--[\w-]+/g))].map(r=>`${r}:${o.getPropertyValue(r)}`).join(";")}}
${t}`}function C(e,n,t){let o=document.createElement("main");x(e,o);let a=['<!doctype html><html lang="en"><meta charset="utf-8">','<meta name="viewport" content="width=device-width, initial-scale=1">',`<meta http-equiv="Content-Security-Policy" content="${H}">`,Object.assign(document.createElement("title"),{textContent:n}).outerHTML,`<style>${z(t)}</style>`,o.outerHTML];return new Blob([a.join(`
`)],{type:"text/html"})}var $={players:["#55d6cf","#3f86e0","#b5f0d0","#2c9a78","#a9c8ff","#1f7387","#8fdb8a","#6b6fe0"],enemies:["#ff7d75","#ffc48a","#c8434f","#f08f2e","#ffb3c7","#a85a32","#e0569a","#f2dc7b"],neutral:["#c3b2f5","#8a93a6","#e9e5da","#8f6bc9","#b9a988","#66718a","#dcc6e8","#9aa88f"]},g=e=>e.reduce((n,t)=>n+t,0);function D(e){let n={players:0,enemies:0,neutral:0};return e.map(t=>{let o=t.side??"neutral",a=$[o][n[o]%$[o].length];return n[o]+=1,{...t,side:o,paint:`background:${a}`}})}function M({rounds:e,rounds_a_column:n},t){let o=t*n+1,a=Math.min(e,(t+1)*n);return o<a?`${o}–${a}`:`${o}`}function O({pool:e,sources:n},t,o){let a=D(n),r=Object.keys($).map(s=>a.filter(i=>i.side===s)).filter(s=>s.length),m=[...a[0].amounts.keys()],f=(s,i)=>g(s.map(({amounts:d})=>d[i])),c=Math.max(...m.flatMap(s=>r.map(i=>f(i,s))));function R(s,i){let d=f(s,i),p=s.filter(({amounts:u})=>u[i]).map(({name:u,amounts:b,paint:P})=>l`<i title="${u}: ${b[i]}" .style=${`${P};flex-grow:${b[i]}`}></i>`);return l`<div class="pile" .style=${`height:${100*d/c}%`}>
      <b>${d||""}</b>${p}
    </div>`}function E(s){let d=a.filter(({amounts:p})=>p[s]).map(({name:p,amounts:u})=>`${p} ${u[s]}`).join(", ")||"none";return l`<div class="column" role="img" aria-label="Round ${M(t,s)}: ${d}">
      <div class="piles">${r.map(p=>R(p,s))}</div>
      <small>${M(t,s)}</small>
    </div>`}let L=r.flat().map(({name:s,amounts:i,paint:d})=>l`<li><i .style=${d}></i> ${s} <b>${g(i)}</b></li>`);return l`<details ?open=${o}>
    <summary>${e} damage by round <small>${g(a.flatMap(({amounts:s})=>s))} in all</small></summary>
    <div class="plot" tabindex="0" role="group" aria-label="${e} damage by round">${m.map(E)}</div>
    <ul class="legend">
      ${L}
    </ul>
  </details>`}var G={upset:"The longest odds beaten",hit:"The hardest hit",defeat:"The fallen"},I=({name:e,side:n,dealt:t,taken:o,ammo_spent:a,defeated:r,removed:m})=>l`<tr>
    <th scope="row" class=${n}>
      ${e} <small>${[r&&"defeated",m&&"removed"].filter(Boolean).join(", ")}</small>
    </th>
    <td>${t}</td>
    <td>${o}</td>
    <td>${a??"?"}</td>
  </tr>`;function _(e,n){let{round:t,text:o,chance:a,lines:r}=e;return l`<li>
    <details>
      <summary>
        ${typeof a=="number"?l`<b>${k(a)}</b>`:""} ${o} <small>Round ${t}</small>
      </summary>
      ${r.map(m=>l`<p>${m}</p>`)}
    </details>
    ${n?.(e)}
  </li>`}var B=(e,n)=>Object.entries(G).map(([t,o])=>{let a=e.filter(r=>r.kind===t).map(r=>_(r,n));return a.length?l`<section>
      <h3>${o}</h3>
      <ul class="moments">
        ${a}
      </ul>
      ${t==="upset"?l`<small>Each is the chance before either side rolled.</small>`:""}
    </section>`:""}),y=(e,n,t)=>l`<article class="after-action">
    <hgroup>
      <p>${e.table} · ${n}</p>
      <h2 class=${e.winner??""}>${j(e)}</h2>
    </hgroup>
    ${e.charts.map((o,a)=>O(o,e,a===0))}
    ${e.charts.length?"":l`<p>No damage was seen.</p>`}
    <section>
      <table>
        <tr>
          <th>Who</th>
          <th>Dealt</th>
          <th>Taken</th>
          <th>Ammo spent</th>
        </tr>
        ${e.scores.map(I)}
      </table>
      <small>Here a status's damage goes to whoever inflicted it. In the charts it stands by itself.</small>
    </section>
    ${B(e.moments,t)}
  </article>`;async function ee(e,n,t,o){let a=await w(e.json("GET",`api/combats/${n}/report`));if(!a)return;function r(c){f.close(),o(c)}let m=()=>{let c=`${a.table} - ${t}`;S(C(y(a,t),c,f.element),`${c}.html`)},f=v({title:"After-action report",wide:!0,body:()=>l`<div class="row end">
          ${h("play","Replay it all",()=>r(n))}${h("download","Save as HTML",m)}
        </div>
        ${y(a,t,({rev:c})=>h("play","Watch",()=>r(c)))}`})}export{ee as openReport};
