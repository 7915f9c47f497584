import{d as l,g,h as p,l as m,n as u,p as v,s as c}from"./app-IVJIBDF3.js";var d=class{conflict=!1;#e=null;#i="";#n=!1;#r;#t;#a;constructor(t,s){this.#t=t,this.#a=s,addEventListener("beforeunload",n=>{this.#e&&n.preventDefault(),this.save()})}get#s(){return this.#t.connection.view.belongings[this.#a]?.notes??""}get text(){return this.#e?.notes??this.#s}get status(){return this.#e?this.#i||"Saving…":this.#s?"Saved.":"They are saved as you type."}type(t){this.#e={notes:t,was:this.#e?.was??this.#s},clearTimeout(this.#r),this.#r=setTimeout(()=>this.save(),1500),this.#t.changed()}async save(){let t=this.#e;if(!t||this.#n||this.conflict)return;this.#n=!0;let s=await this.#t.connection.send({do:"write-notes",by:this.#a,...t});this.#n=!1,this.#i="message"in s?`Not saved. ${s.message}`:"","message"in s?this.conflict=s.code==="conflict":this.#e===t?this.#e=null:this.#e&&(this.#e.was=t.notes,this.save()),this.#t.changed()}overwrite(){this.#e={notes:this.text,was:this.#s},this.conflict=!1,this.save()}discard(){this.#e=null,this.conflict=!1,this.#t.changed()}},w=new WeakMap;function $(e,t){let s=w.get(e)??new Map;return s.has(t)||w.set(e,s.set(t,new d(e,t))),s.get(t)}var h={name:80,remark:200,quantity:1e5,notes:1e4};async function f(e,t){let s=await e.connection.send(t);return"message"in s&&c(s.message,{error:!0}),!("message"in s)}var x=e=>/^(\d+|\d{1,3}([,. ']\d{3})+)$/.test(e)?Number(e.replace(/\D/g,"")):0;async function y(e,t){let{value:s}=e;e.form?.reset(),e.focus(),!await t()&&!e.value&&(e.value=s)}function S(e,t,s){let{currency:n}=e.system;function r(a){a.preventDefault();let i=a.target.elements.amount,o=x(i.value.trim())*Number(a.submitter.value);o?y(i,()=>f(e,{do:"money",by:t,add:o})):c("Type a whole amount, such as 2,500.",{error:!0})}return l`<form class="row" @submit=${r}>
    <h2 class="purse" aria-live="polite">${s.toLocaleString("en")} ${n}</h2>
    <input class="grow" name="amount" inputmode="numeric" size="8" aria-label="Amount" placeholder="Amount" required />
    <button value="1">Gain</button> <button value="-1">Spend</button>
  </form>`}function O(e,t,{name:s,quantity:n=1,remark:r=""}){let a=o=>f(e,{do:"carry",by:t,item:s,...o});async function i(o){let b=()=>a({add:o,remark:r});await a({add:-o})&&o===n&&c(`${s} is gone.`,{action:{label:"Put it back",run:b}})}return l`<li class="row">
    <div class="grow">
      <b>${s}</b>
      <input
        aria-label="Remark on ${s}"
        placeholder="Add a remark"
        maxlength=${h.remark}
        .value=${r}
        @change=${o=>a({remark:o.target.value})}
      />
    </div>
    ${u("minus",`One less ${s}`,()=>i(1))} <span aria-live="polite">${n}</span>
    ${u("plus",`One more ${s}`,()=>a({add:1}))}
    ${u("trash",`Remove ${s}`,()=>i(n))}
  </li>`}function T(e,t){function s(n){n.preventDefault();let{thing:r,quantity:a}=n.target.elements,i={item:r.value.trim(),add:a.valueAsNumber};i.item&&y(r,()=>f(e,{do:"carry",by:t,...i}))}return l`<form class="row" @submit=${s}>
    <input class="grow" name="thing" aria-label="New item" placeholder="New item" maxlength=${h.name} required />
    <input name="quantity" type="number" aria-label="How many" value="1" min="1" max=${h.quantity} required />
    <button>Add</button>
  </form>`}function A(e){let t=l`<div class="row" role="alert">
    <p class="grow warn">These notes have been changed elsewhere.</p>
    ${m(null,"Keep mine",()=>e.overwrite())} ${m(null,"Take theirs",()=>e.discard())}
  </div>`;return l`<textarea
      aria-label="Notes"
      rows="7"
      maxlength=${h.notes}
      .value=${g(e.text)}
      @input=${s=>e.type(s.target.value)}
      @blur=${()=>e.save()}
    ></textarea>
    ${e.conflict?t:l`<small role="status">${e.status}</small>`}`}function D(e,t){let s=$(e,t);v({title:`${e.nameOf(t)}’s belongings`,table:e,onClose:()=>s.save(),body(){if(!e.commands(t))return l`<p>This character is no longer in your hands.</p>`;let{money:n=0,items:r=[]}=e.view.belongings[t]??{},a=p(r,({name:i})=>i,i=>O(e,t,i));return l`${S(e,t,n)}
        <h3>Inventory</h3>
        <ul class="inventory" ?hidden=${!r.length}>
          ${a}
        </ul>
        ${T(e,t)}
        <h3>Notes</h3>
        ${A(s)} <small>Only this character’s player and the GM can read any of this.</small>`}})}export{D as openBelongings};
