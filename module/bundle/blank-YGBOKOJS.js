import{d as o,p as r}from"./app-IVJIBDF3.js";function m({options:t=[],longest:n}){return t.length?o`<select name="answer" autofocus>
    ${t.map(([a,l])=>o`<option value=${a}>${l}</option>`)}
  </select>`:o`<input name="answer" maxlength=${n} autocomplete="off" autofocus />`}function $(t,{label:n,command:a,cost:l,verb:c,tips:u=[]},s){function i(e){e.preventDefault(),t.busy||t.send({...a,[s.field]:new FormData(e.target).get("answer")},f.close)}let f=r({title:n,body:({close:e})=>o`<form class="stack" @submit=${i}>
        <p>${u[0]?.text}</p>
        <label class="stack">${s.label}${m(s)}</label>
        <div class="row end">
          <p class="grow warn">Cost: ${l}</p>
          <button type="button" @click=${e}>Cancel</button>
          <button class="primary">${c}</button>
        </div>
      </form>`})}export{$ as fillIn};
